"""What tables, tournaments and pads share: a stored log, one task, and its watchers."""
