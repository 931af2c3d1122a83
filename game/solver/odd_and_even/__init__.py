"""The strategy for the Odd and Even family."""
