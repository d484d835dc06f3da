"""Agents choose among the actions that the rules allow."""
