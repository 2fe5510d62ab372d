"""A whole game, behind the interface that front ends use."""
