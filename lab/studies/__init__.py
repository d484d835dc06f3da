"""What to change: balancing, sweeps, comparisons and effective levels."""
