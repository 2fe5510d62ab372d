"""Cutpurse, a thief's roguelike.

Only the names in the `__all__` of `cutpurse.rules` and `cutpurse.lab` are for import. The rest is
internal.
"""
