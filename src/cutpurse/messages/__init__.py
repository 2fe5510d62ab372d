"""The plain data that passes between the engine and every front end."""
