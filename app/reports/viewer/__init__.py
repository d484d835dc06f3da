"""The page that plays a recorded fight."""
