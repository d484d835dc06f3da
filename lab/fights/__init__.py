"""Single fights: played, explained or forked."""
