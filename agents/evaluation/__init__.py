"""What a state, a blow or an effect is worth."""
