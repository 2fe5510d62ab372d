"""Kinds of ground and of furniture."""

from cutpurse.content.harms import Harm
from cutpurse.content.load import Entry, load
from cutpurse.messages.view import Colour, Use


class Terrain(Entry, frozen=True):
    name: str
    about: str = ""
    solid: bool = False
    opaque: bool = False
    hides: bool = False
    creaks: bool = False
    betrays: str = ""  # what is heard when it does
    outdoors: bool = False
    climbable: bool = False


class FeatureKind(Entry, frozen=True):
    name: str
    glyph: str
    colour: Colour
    about: str
    use: Use
    open_glyph: str = ""
    solid: bool = False
    hides: bool = False  # a thief fits under or behind it, and nobody else does
    see_through: bool = False
    toughness: int = 0  # for d20 + Str to reach
    sanctuary: bool = False
    light: int = 0
    fixed: bool = False  # a light that cannot be doused

    @property
    def is_opening(self) -> bool:
        return self.use in ("door", "window")


class TrapKind(Entry, frozen=True):
    name: str
    threat: str
    springs: str
    small: bool = False
    harm: Harm | None = None
    noise: int = 0
    horrifies: bool = False
    afflicts: dict[str, int] = {}


TRAPS = load("traps", dict[str, TrapKind])
MISFIRES = load("misfires", dict[str, TrapKind])
TERRAIN = load("terrain", dict[str, Terrain])
FEATURES = load("features", dict[str, FeatureKind])
