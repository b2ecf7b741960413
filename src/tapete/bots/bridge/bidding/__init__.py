"""SAYC. The same meanings choose a call, explain one, and constrain sampled hands."""
