"""The review of a finished deal: its positions as diagrams, and a verdict on each decision."""
