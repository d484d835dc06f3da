"""Fights on a grid of squares."""
