"""Commands in, events out. The engine knows one site, and never prints, prompts or sleeps."""
