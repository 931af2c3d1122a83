"""The strategy for the Jane family."""
