"""Longsuit: Double Jane and Odd and Even solitaire."""
