"""The rules that only some tables play."""
