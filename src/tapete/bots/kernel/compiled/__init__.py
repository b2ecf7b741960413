"""All that Numba compiles. Nothing here allocates: callers pass records and arrays to fill."""
