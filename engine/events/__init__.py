"""What can happen in a fight, and how each event changes the state."""
