"""What a player can do, and what follows from it. No pygame."""
