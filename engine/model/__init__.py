"""Sheets, combatants and the state of a fight."""
