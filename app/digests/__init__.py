"""Results in words, tables and charts, as plain data for any front end to show."""
