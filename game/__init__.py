"""Longsuit: Double Jane and Odd and Even solitaire."""

VERSION = "2.0.0"
