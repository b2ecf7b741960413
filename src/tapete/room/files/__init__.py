"""Bridge files in the room. It keeps none: the browser does, and sends what it wants done."""
