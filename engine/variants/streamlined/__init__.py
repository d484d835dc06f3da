"""The streamlined ruleset."""
