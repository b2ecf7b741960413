"""Work that is too long for the event loop: searches, reviews and files."""
