"""The fight, its questions, and the seam where a ruleset or a house rule has its say."""
