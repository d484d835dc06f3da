"""The 2026 edition of the game."""
