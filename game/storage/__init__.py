"""Saved games, results and settings."""
