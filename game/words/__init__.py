"""Values become whole sentences here, and nowhere else. No pygame."""
