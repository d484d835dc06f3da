"""Counting what happens in fights, and saying how sure the counts are."""
