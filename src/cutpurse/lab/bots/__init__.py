"""The bots that ship with the game."""
