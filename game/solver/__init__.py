"""The search, the coach and the winnable deals."""
