"""Playing many fights at once, on this machine or a cluster."""
