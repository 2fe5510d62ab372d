"""The commands. Each imports what it needs late, so that `odds` never loads the game."""
