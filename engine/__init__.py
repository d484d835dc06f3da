"""The rules of a fight: setup, state, events, dice and the zone graph. No I/O."""
