"""Duplicate bridge over several tables: teams of four, and pairs."""
