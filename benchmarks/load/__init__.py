"""The room under load, beside a bare loop and any peer: `python -m benchmarks.load`."""
