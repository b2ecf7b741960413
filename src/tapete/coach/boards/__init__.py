"""Bridge boards with all four hands in sight."""
