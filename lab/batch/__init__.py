"""Batches of fights, and what they find."""
