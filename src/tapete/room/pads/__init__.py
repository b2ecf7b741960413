"""Score pads, for evenings with real cards. The game's own scoring does the sums."""
