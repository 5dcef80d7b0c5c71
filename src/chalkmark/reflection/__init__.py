"""Team reflection: a few minutes after each meeting on how the team worked together."""
