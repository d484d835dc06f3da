"""Text as nodes that remember where they were written."""
