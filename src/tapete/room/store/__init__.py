"""The durable store, on SQLite or PostgreSQL. Nothing else in the room speaks SQL."""
