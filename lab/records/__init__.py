"""Listing, auditing and pruning what a store holds."""
