"""What to do: the `tactical` agent, and how it scores each kind of choice."""
