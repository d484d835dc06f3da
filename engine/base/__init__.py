"""The game's words, dice and steps, on which everything else stands."""
