"""One table: its log, its people, and whatever acts by itself."""
