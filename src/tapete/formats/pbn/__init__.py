"""Portable Bridge Notation: versions 1.0 to 2.1 are read, and 2.1 is written."""
