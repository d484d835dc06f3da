"""Digests, fights and lists on a terminal."""
