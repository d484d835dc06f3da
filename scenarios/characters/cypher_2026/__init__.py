"""What is particular to building a character of the 2026 edition (H15)."""
