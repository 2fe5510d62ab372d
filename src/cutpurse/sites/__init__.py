"""Building places: the generator, and scenario files."""
