"""The members that `--party` and `--foes` ask for."""
