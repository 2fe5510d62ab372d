"""Sets of squares as whole numbers with a bit for each, so that a flood is a few shifts."""

from collections.abc import Iterable

from cutpurse.grid import Pos, neighbours


class Board:
    def __init__(self, width: int) -> None:
        self._pitch = width + 1  # a spare column keeps the rows apart

    def bit(self, pos: Pos) -> int:
        return 1 << (pos[1] * self._pitch + pos[0]) if min(pos) >= 0 else 0

    def bits(self, squares: Iterable[Pos]) -> int:
        pitch, found = self._pitch, 0
        for x, y in squares:
            found |= 1 << (y * pitch + x)
        return found

    def around(self, squares: int) -> int:
        """These squares, and all that are a step from one."""
        squares |= squares << 1 | squares >> 1
        return squares | squares << self._pitch | squares >> self._pitch

    def is_whole(self, squares: int) -> bool:
        """Whether they are one piece, with no need of a diagonal step."""
        pitch, reached, before = self._pitch, squares & -squares, 0
        while reached != before:
            before = reached
            reached |= (before << 1 | before >> 1 | before << pitch | before >> pitch) & squares
        return reached == squares

    def path(self, floor: int, origin: Pos, goal: Pos) -> list[Pos] | None:
        """The squares of a shortest walk, as straight as it can be."""
        rings = [self.bit(goal)]
        while not rings[-1] & self.bit(origin):
            rings.append(rings[-1] | self.around(rings[-1]) & floor)
            if rings[-1] == rings[-2]:
                return None
        path, (x, y) = [origin], goal
        for ring in reversed(rings[:-1]):
            ways = sorted(neighbours(path[-1]), key=lambda p: (p[0] - x) ** 2 + (p[1] - y) ** 2)
            path.append(next(pos for pos in ways if self.bit(pos) & ring))
        return path[1:]
