"""What the characters of a view's terrain mean, which any player learns by looking."""

from typing import NamedTuple

from cutpurse.content.scenery import TERRAIN


class Ground(NamedTuple):
    solid: bool
    opaque: bool
    hides: bool
    creaks: bool


LEGEND = {
    code: Ground(kind.solid, kind.opaque, kind.hides, kind.creaks) for code, kind in TERRAIN.items()
}
