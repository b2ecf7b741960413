"""The expert's judgement of close calls. It needs NumPy, so only the expert imports it."""
