"""Modifiers, legality and the choices that are open. These read the state and never change it."""
