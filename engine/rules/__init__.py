"""The rules that every table plays: tasks, attacks, damage, movement, effects, turns and rounds."""
