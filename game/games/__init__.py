"""A declaration for each game, and the one catalogue."""
