"""Batches of fights, and what can be learned from them."""
