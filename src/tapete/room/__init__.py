"""The server: tables, their store, and the routes that reach them."""
