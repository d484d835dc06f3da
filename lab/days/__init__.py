"""Fights in a row, with what the party has left carried from each to the next."""
