"""What holds a door, a window or a lid shut, and from which side."""

from cutpurse.engine.event import Refusal
from cutpurse.engine.naming import feature_name
from cutpurse.engine.scene import Scene
from cutpurse.grid import CARDINALS, COMPASS, Direction, Pos, ahead_by, step, turned
from cutpurse.world.site import Site
from cutpurse.world.things import Feature, Lock


def lock_at(site: Site, pos: Pos) -> Lock | None:
    """The lock that holds this shut, if one does."""
    for leaf in site.leaves(pos):
        if leaf.lock and leaf.lock.locked:
            return leaf.lock
    return None


def bolt_at(site: Site, pos: Pos) -> Direction | None:
    leaves = site.leaves(pos)
    return leaves[0].bolt or leaves[-1].bolt


def is_on_side(door: Pos, side: Direction | None, pos: Pos) -> bool:
    return side is not None and ahead_by(door, side, pos) > 0


def is_bolted_against(site: Site, door: Pos, pos: Pos) -> bool:
    bolt = bolt_at(site, door)
    return bolt is not None and not is_on_side(door, bolt, pos)


def far_side(side: Direction) -> str:
    return COMPASS[turned(side, 4)]


def set_open(scene: Scene, pos: Pos, is_open: bool) -> None:
    for leaf in scene.site.leaves(pos):
        leaf.open = is_open
        if is_open:
            leaf.bolt = None
            if leaf.lock:
                leaf.lock.locked = False
    scene.geometry.changed()


def break_open(scene: Scene, pos: Pos) -> None:
    set_open(scene, pos, True)
    for leaf in scene.site.leaves(pos):
        leaf.broken = leaf.telltale = True


def side_of(scene: Scene, door: Pos, pos: Pos) -> Direction:
    """The face of the door that is towards this square."""
    twin = scene.site.features[door].twin
    return max(
        CARDINALS,
        key=lambda way: (
            ahead_by(door, way, pos),
            not scene.geometry.is_solid(step(door, way)) and step(door, way) != twin,
        ),
    )


def check_it_shuts(scene: Scene, pos: Pos, feature: Feature) -> None:
    if feature.broken:
        raise Refusal(f"The {feature_name(feature)} is broken.")
    if scene.actor_at(pos) or (feature.twin and scene.actor_at(feature.twin)):
        raise Refusal("Someone is in the doorway.")
