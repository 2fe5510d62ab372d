"""Furniture by room type, placed so that it never blocks the way."""

from collections.abc import Iterable
from functools import cached_property

from cutpurse.content.plans import Piece
from cutpurse.content.scenery import FEATURES
from cutpurse.engine.inventory import put_down
from cutpurse.engine.making import add_feature, roll_goods
from cutpurse.grid import Pos, distance, neighbours, step
from cutpurse.sites.draft import Chamber, Draft

LAMP_SPACING = 4
COLUMN_SPACING = 4


def furnish(draft: Draft, chamber: Chamber) -> None:
    dice, room = draft.dice, _Furnisher(draft, chamber)
    for piece in chamber.plan.furniture:
        if piece.where == "rows":
            for pos in room.rows():
                room.place(piece, [[pos]])
            continue
        for _ in range(piece.count):
            if dice.percent(piece.chance):
                room.place(piece, room.runs(piece))
    for item in roll_goods(chamber.plan.loose, dice, draft.level):
        put_down(draft.site, dice.choice(draft.free_floor(chamber) or chamber.floor), item)


class _Furnisher:
    def __init__(self, draft: Draft, chamber: Chamber) -> None:
        self.draft, self.chamber, self.board = draft, chamber, draft.board
        self.floor, self.free = set(chamber.floor), set(draft.free_floor(chamber))
        # Stairs count as obstacles, so that nobody has to walk over them to cross the room.
        self.clear = self.board.bits(self.floor.difference(draft.site.features))
        self.placed = self.board.bits(self.floor.intersection(draft.site.features))

    def place(self, piece: Piece, runs: Iterable[list[Pos]]) -> None:
        draft, dice = self.draft, self.draft.dice
        run = next((run for run in runs if self._fits(run)), [])
        for pos in run:
            feature = add_feature(draft.site, piece.feature, pos)
            feature.items = roll_goods(piece.holds, dice, draft.level)
            if dice.percent(piece.locked):
                feature.lock = draft.lock(piece.grade)
        self.free.difference_update(run)
        self.clear &= ~self.board.bits(run)
        self.placed |= self.board.bits(run)
        if run and piece.chairs:
            for pos in self.free.intersection([step(run[0], "w"), step(run[-1], "e")]):
                add_feature(draft.site, "chair", pos)
                self.free.remove(pos)

    def runs(self, piece: Piece) -> Iterable[list[Pos]]:
        """Lines of squares that the piece might stand on, the best first."""
        area, length, dice = self.chamber.area, piece.length, self.draft.dice
        if piece.where == "centre":
            length = min(length, area.width - 2)
            x = area.x + (area.width - length) // 2
            rows = area.y + area.height // 2, area.y + (area.height - 1) // 2
            return [_run((x, y), length, True) for y in rows]
        if piece.where == "apart":
            runs = (_run(pos, length, True) for pos in dice.shuffled(self.chamber.floor))
            return (run for run in runs if all(self._stands_alone(pos) for pos in run))
        ends, sides = self._walls
        if piece.where == "corner":
            return dice.shuffled([[pos] for pos in sorted(ends & sides)])
        starts = [(pos, True) for pos in sorted(ends)] + [(pos, False) for pos in sorted(sides)]
        starts = dice.shuffled(starts)
        if FEATURES[piece.feature].light:  # a second lamp belongs at the other end
            starts.sort(key=lambda start: -self._gloom(start[0]))
        return (_run(pos, length, across) for pos, across in starts)

    def rows(self) -> list[Pos]:
        """Two lines of evenly spaced squares, a step out from the long walls."""
        area = self.chamber.area.grown(-1)
        first = area.x + (area.width - 1) % COLUMN_SPACING // 2
        xs = range(first, area.x + area.width, COLUMN_SPACING)
        return [(x, y) for y in (area.y, area.y + area.height - 1) for x in xs]

    @cached_property
    def _walls(self) -> tuple[set[Pos], set[Pos]]:
        """The squares against a northern or southern wall, and against any other."""
        floor = self.floor
        ends = {(x, y) for x, y in floor if (x, y - 1) not in floor or (x, y + 1) not in floor}
        sides = {(x, y) for x, y in floor if (x - 1, y) not in floor or (x + 1, y) not in floor}
        return ends, sides

    def _stands_alone(self, pos: Pos) -> bool:
        near = self.board.around(self.board.bit(pos))
        return self.floor.issuperset(neighbours(pos)) and not near & self.placed

    def _gloom(self, pos: Pos) -> int:
        features = self.draft.site.features
        lamps = (p for p in self.floor - self.free if p in features and features[p].lit)
        return min((distance(pos, lamp) for lamp in lamps), default=0) // LAMP_SPACING

    def _fits(self, run: list[Pos]) -> bool:
        """The floor stays in one piece, and everything in the room can be reached from it."""
        if not self.free.issuperset(run):
            return False
        taken = self.board.bits(run)
        clear = self.clear & ~taken
        return self.board.is_whole(clear) and not (self.placed | taken) & ~self.board.around(clear)


def _run(pos: Pos, length: int, across: bool) -> list[Pos]:
    x, y = pos
    return [(x + n, y) if across else (x, y + n) for n in range(length)]
