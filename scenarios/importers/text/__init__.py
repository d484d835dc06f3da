"""Stat blocks in running text."""
