"""Cutpurse, a thief's roguelike. Only `cutpurse.rules` is for import; the rest is internal."""
