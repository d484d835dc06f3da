"""The words of stat blocks and sheets, wherever they were found."""
