"""Bridge classes and homework: a teacher's boards, each played at an ordinary table."""
