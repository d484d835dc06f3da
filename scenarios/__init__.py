"""Turns what a GM writes into a checked, immutable setup."""
