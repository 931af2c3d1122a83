"""Longsuit: Double Jane and Odd and Even solitaire."""

VERSION = "1.0.0"
