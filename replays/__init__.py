"""The durable face of a fight: the `Encounter` aggregate, the store and log files."""
