"""Saves: one SQLite file for each game, written after every command."""
