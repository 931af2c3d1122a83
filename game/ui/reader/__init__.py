"""The game by ear: what a screen reader is told, and the keys that read the table."""
