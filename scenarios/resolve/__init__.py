"""From what a file says to a `Setup`, with every default filled in and every name checked."""
