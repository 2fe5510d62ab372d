"""Creatures, items, furniture, site plans and tuning: TOML, validated as it loads."""
