"""The odds of a roll, of a choice, and of winning from here."""
