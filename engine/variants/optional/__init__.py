"""The optional rules, a module for each."""
