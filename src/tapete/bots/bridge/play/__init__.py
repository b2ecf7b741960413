"""Card play: rules of thumb, and sampled deals solved double-dummy."""
