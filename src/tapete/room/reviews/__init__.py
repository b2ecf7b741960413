"""Reviews in the room: verdicts computed once and stored, replays, and a player's progress."""
