"""What a thief has seen, and keeps."""

from functools import lru_cache

from msgspec.structs import replace

from cutpurse.content.items import ITEMS
from cutpurse.content.scenery import FEATURES, TRAPS
from cutpurse.engine import doors, gaze
from cutpurse.engine.naming import body_name, feature_name, item_name
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, neighbours
from cutpurse.messages.view import Colour, Thing
from cutpurse.world.actors import Thief
from cutpurse.world.site import Site
from cutpurse.world.things import Writing

UNSEEN = " "


def take_in(scene: Scene, thief: Thief) -> None:
    sight, (memory, charted) = scene.sight(thief), scene.charted.get(thief.id, (None, set()))
    if memory is not thief.memory:
        charted = set()
        scene.charted[thief.id] = thief.memory, charted
    if not sight <= charted:
        _learn_terrain(scene.site, thief, sight - charted)
        charted |= sight
    _learn_things(scene.site, thief, sight, sight & scene.geometry.furnished)


def learn(site: Site, thief: Thief, squares: frozenset[Pos]) -> None:
    _learn_terrain(site, thief, squares)
    _learn_things(site, thief, squares, squares.intersection(site.features))


def _learn_things(site: Site, thief: Thief, squares: frozenset[Pos], fixed: frozenset[Pos]) -> None:
    """`fixed` are those of the squares that have a feature."""
    things = thief.memory.things
    bodies = [body.creature.pos for body in site.bodies]
    traps = [pos for pos, trap in site.traps.items() if thief.id in trap.found_by]
    occupied = fixed | squares.intersection([*site.ground, *site.sanctuaries, *bodies])
    for pos in squares.intersection(things) - occupied:
        del things[pos]
    # Sorted, so that the order of a set never reaches a view or a save.
    for pos in sorted(occupied):
        things[pos] = thing_at(site, pos)
    for pos in sorted(squares.intersection(traps)) if traps else ():
        name = TRAPS[site.traps[pos].kind].name
        if pos in site.features:
            things[pos] = replace(things[pos], colour="red", name=f"{things[pos].name} ({name})")
        else:
            things[pos] = Thing(pos, "^", "red", name, landmark=True, use="trap")


def take_to_heart(site: Site, thief: Thief, writing: Writing) -> None:
    """The places that it shows go on the map, with any trap that is on one of them."""
    for trap in (site.traps[pos] for pos in writing.shows if pos in site.traps):
        trap.found_by += [thief.id] * (thief.id not in trap.found_by)
    learn(site, thief, frozenset(pos for at in writing.shows for pos in (at, *neighbours(at))))
    if writing.combination and writing.combination not in thief.memory.combinations:
        thief.memory.combinations.append(writing.combination)


def study_patrols(scene: Scene, thief: Thief) -> None:
    studied = thief.memory.studied
    for creature in gaze.known_to(scene, thief):
        if creature.patrol and creature.state == "calm":
            studied[creature.id] = min(gaze.SENSES.study_turns, studied.get(creature.id, 0) + 1)


def _learn_terrain(site: Site, thief: Thief, squares: frozenset[Pos]) -> None:
    width, height = len(site.terrain[0]), len(site.terrain)
    known = thief.memory.terrain = thief.memory.terrain or [UNSEEN * width] * height
    for x, y in squares:
        if 0 <= x < width and 0 <= y < height and known[y][x] == UNSEEN:
            known[y] = known[y][:x] + site.terrain[y][x] + known[y][x + 1 :]


def thing_at(site: Site, pos: Pos) -> Thing:
    for body in site.bodies:
        if body.creature.pos == pos:
            colour: Colour = "blue" if body.wakes_in else "red"
            return Thing(pos, "&", colour, body_name(body), landmark=True, use="body")
    if items := site.ground.get(pos):
        glyph, colour = ITEMS[items[-1].kind].looks
        more = " and more" if len(items) > 1 else ""
        return Thing(pos, glyph, colour, item_name(items[-1]) + more, landmark=True, use="goods")
    if pos not in site.features:
        return Thing(pos, "_", "white", "sanctuary", landmark=True)
    return fitting_at(site, pos)


def fitting_at(site: Site, pos: Pos) -> Thing:
    """The feature itself, whatever stands or lies on it."""
    feature = site.features[pos]
    if FEATURES[feature.kind].use == "furniture":
        return _feature(pos, feature.kind, "", "", False)
    shut, held = not feature.open, ""
    if shut and (feature.lock or feature.bolt or feature.twin):
        held = "locked" if doors.lock_at(site, pos) else "bolted" * bool(doors.bolt_at(site, pos))
    state = held if shut else "broken" if feature.broken else "open"
    return _feature(pos, feature.kind, feature_name(feature), state, feature.lit)


@lru_cache(maxsize=1024)
def _feature(pos: Pos, kind_id: str, name: str, state: str, lit: bool) -> Thing:
    """Cached, since each one in sight is looked at afresh every turn."""
    kind, is_open = FEATURES[kind_id], state in ("open", "broken")
    glyph, colour, landmark, locked = kind.glyph, kind.colour, True, False
    if kind.use == "furniture":
        return Thing(pos, glyph, colour, kind.name, solid=kind.solid, hides=kind.hides)
    if kind.use == "lamp" and not lit:
        glyph, colour, name = "°", "grey", f"doused {name}"
    elif is_open:
        glyph, name = kind.open_glyph, f"{state} {name}"
        if kind.use == "container":
            colour, landmark = "grey", False
    elif state:
        glyph, locked, name = "╬" if kind.use == "door" else glyph, True, f"{state} {name}"
    in_wall = kind.is_opening or kind.use == "exit"
    shut = (kind.is_opening or kind.use == "container") and not is_open
    return Thing(
        pos, glyph, colour, name, landmark, in_wall, kind.use, kind.solid, kind.hides, shut, locked
    )
