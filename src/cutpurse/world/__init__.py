"""What exists. Plain data, all of it saved."""
