"""Front ends: the terminal screen, prose and JSON. They know a game only by its view."""
