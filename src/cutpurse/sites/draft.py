"""A site that is still being drawn."""

from dataclasses import dataclass, field

from cutpurse.content.plans import Grade, Household, Plan, RoomPlan
from cutpurse.grid import Pos, Rect
from cutpurse.rules.dice import SeededDice
from cutpurse.world.site import Site
from cutpurse.world.things import Lock

_JAMMING = ("jam", "explosion")


class Unsound(Exception):
    """This draft cannot be made into a fair site. The generator starts another."""


@dataclass(eq=False)
class Chamber:
    area: Rect  # the floor, without its walls
    plan: RoomPlan | None = None
    doors: dict[Pos, "Chamber"] = field(default_factory=dict)

    @property
    def zone(self) -> str:
        return self.plan.zone if self.plan else ""


@dataclass
class Draft:
    plan: Plan
    level: int
    worst_check: int  # of the thief for whom its locks are made
    household: Household
    site: Site
    chambers: list[Chamber] = field(default_factory=list)
    attic: list[Chamber] = field(default_factory=list)
    house: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009 (a Rect is frozen)

    @property
    def dice(self) -> SeededDice:
        return self.site.dice

    def chamber(self, zone: str) -> Chamber:
        return next(chamber for chamber in self.chambers if chamber.zone == zone)

    def ground(self, pos: Pos) -> str:
        return self.site.terrain[pos[1]][pos[0]]

    def paint(self, area: Rect, code: str) -> None:
        rows = self.site.terrain
        for y in range(area.y, area.y + area.height):
            rows[y] = rows[y][: area.x] + code * area.width + rows[y][area.x + area.width :]

    def dab(self, pos: Pos, code: str) -> None:
        self.paint(Rect(*pos, 1, 1), code)

    def lock(self, grade: Grade, key: str | None = None) -> Lock:
        # A lock with a key is part of the sure way in, so nothing may wreck it.
        penalties = [p for p in grade.penalties if not (key and p in _JAMMING)]
        return Lock(
            difficulty=self.worst_check + grade.margin,
            complexity=self.dice.between(*grade.complexity),
            penalty=self.dice.choice(penalties or ["none"]),
            key=key,
        )
