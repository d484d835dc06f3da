"""Changes to a scenario, as `--set` and the studies make them."""
