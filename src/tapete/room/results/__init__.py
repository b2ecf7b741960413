"""Who played each finished deal and match, and how it ended. Each is written once."""
