"""Furniture by room type, placed so that it never blocks the way."""

from collections.abc import Iterator

from cutpurse.content.plans import Piece
from cutpurse.content.scenery import FEATURES
from cutpurse.engine.inventory import put_down
from cutpurse.engine.making import add_feature, roll_goods
from cutpurse.grid import CARDINALS, Pos, Rect, distance, neighbours, step
from cutpurse.sites.draft import Chamber, Draft


def furnish(draft: Draft, chamber: Chamber) -> None:
    if not chamber.plan:
        return
    openings = [pos for pos in chamber.area.grown(1) if pos in draft.site.features]
    thresholds = {step(pos, way) for pos in openings for way in CARDINALS}
    for piece in chamber.plan.furniture:
        if draft.dice.percent(piece.chance):
            _place(draft, chamber.area, piece, thresholds)
    for item in roll_goods(chamber.plan.loose, draft.dice):
        put_down(draft.site, draft.dice.choice(free_floor(draft, chamber.area)), item)


def free_floor(draft: Draft, area: Rect) -> list[Pos]:
    return [pos for pos in area if pos not in draft.site.features]


def _place(draft: Draft, area: Rect, piece: Piece, thresholds: set[Pos]) -> None:
    site = draft.site
    runs = draft.dice.shuffled(list(_runs(area, piece)))
    if piece.feature == "lamp":  # a second lamp belongs at the other end
        lamps = [pos for pos in area if pos in site.features and site.features[pos].lit]
        runs.sort(key=lambda run: -min((distance(run[0], lamp) for lamp in lamps), default=0) // 8)
    for run in runs:
        clear = not any(pos in thresholds or pos in site.features for pos in run)
        if clear and _leaves_a_way(draft, area, run):
            break
    else:
        return
    for pos in run:
        feature = add_feature(site, piece.feature, pos)
        feature.items = roll_goods(piece.holds, draft.dice)
        if draft.dice.percent(piece.locked):
            feature.lock = draft.lock(draft.plan.locks["furniture"])
    if piece.chairs:
        for pos in (step(run[0], "w"), step(run[-1], "e")):
            if pos in area and pos not in site.features and pos not in thresholds:
                add_feature(site, "chair", pos)


def _runs(area: Rect, piece: Piece) -> Iterator[list[Pos]]:
    """Every line of squares that the piece might stand on."""
    inner, length = area.grown(-1), piece.length
    right, bottom = area.x + area.width - 1, area.y + area.height - 1
    if piece.where == "centre":
        length = min(length, inner.width)
        x = area.x + (area.width - length) // 2
        for y in (area.y + area.height // 2, area.y + (area.height - 1) // 2):
            yield [(x + along, y) for along in range(length)]
        return
    if piece.where == "corner":
        yield from ([(x, y)] for x in (area.x, right) for y in (area.y, bottom))
        return
    for y in (area.y, bottom):
        yield from ([(x + i, y) for i in range(length)] for x in range(area.x, right - length + 2))
    for x in (area.x, right):
        yield from ([(x, y + i) for i in range(length)] for y in range(area.y, bottom - length + 2))


def _leaves_a_way(draft: Draft, area: Rect, run: list[Pos]) -> bool:
    """The floor stays in one piece, and everything in the room can be reached from it."""
    features = draft.site.features
    blocked = set(run) | {
        pos
        for pos in area
        if pos in features and ((kind := FEATURES[features[pos].kind]).solid or kind.hides)
    }
    floor = [pos for pos in area if pos not in blocked]
    unreached, queue = set(floor[1:]), floor[:1]
    for pos in queue:
        onward = unreached.intersection(step(pos, way) for way in CARDINALS)
        unreached -= onward
        queue += onward
    return not unreached and all(not set(queue).isdisjoint(neighbours(pos)) for pos in blocked)
