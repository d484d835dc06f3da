"""Foundry VTT actors."""
