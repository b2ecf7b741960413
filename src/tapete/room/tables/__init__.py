"""One table: the fold of its log, its decisions, and the task that runs it."""
