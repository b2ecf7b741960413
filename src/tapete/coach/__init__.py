"""Going over play that has ended: what was possible, and where it was lost."""
