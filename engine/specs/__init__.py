"""What is to be played, as frozen plain data. Records hold it."""
