"""Zones, grids and the routes across them."""
