"""A site in play: its data, what is derived from it, and the events that it has to tell."""

from typing import NamedTuple

from msgspec.structs import replace

from cutpurse.engine.event import Event, Rolled
from cutpurse.engine.geometry import Geometry
from cutpurse.grid import Pos, distance, neighbours
from cutpurse.messages.report import Report
from cutpurse.rules.check import Check
from cutpurse.words import percent
from cutpurse.world.actors import Creature, Luck, Memory, Task, Thief
from cutpurse.world.site import Site


class Dispatch(NamedTuple):
    report: Report
    audience: tuple[str, ...]  # the thieves who perceive it


class Sound(NamedTuple):
    pos: Pos
    volume: int
    urgent: bool = False  # a shout or a bell brings every guard, not just the nearest


class Scene:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.dice = site.dice
        self.geometry = Geometry(site)
        self.outbox: list[Dispatch] = []
        # The ground that each thief has seen, which need not be copied into memory again.
        self.charted: dict[str, tuple[Memory, set[Pos]]] = {}
        # While a view is made, and nothing moves: its thief, and the creatures known to them.
        self.beholder: tuple[Thief, list[Creature]] | None = None
        # These last only for the turn being played.
        self.sounds: list[Sound] = []
        self.shocks: dict[str, str] = {}  # why each thief should stop what they are doing
        self.struck: set[str] = set()  # thieves for whom the reason cannot wait

    def thieves(self) -> list[Thief]:
        """Those whose night is not over."""
        return [thief for thief in self.site.thieves.values() if not thief.fate]

    def creatures(self) -> list[Creature]:
        return list(self.site.creatures.values())

    def pets(self, thief: Thief) -> list[Creature]:
        return [creature for creature in self.creatures() if creature.master == thief.id]

    def has_room_for_creature(self, pos: Pos) -> bool:
        return self.geometry.can_tread(pos, hands=False) and not self.actor_at(pos)

    def creature_at(self, pos: Pos) -> Creature | None:
        for creature in self.site.creatures.values():
            if creature.pos == pos:
                return creature
        return None

    def actor_at(self, pos: Pos) -> Creature | Thief | None:
        if creature := self.creature_at(pos):
            return creature
        for thief in self.site.thieves.values():
            if thief.pos == pos and not thief.fate:
                return thief
        return None

    def sight(self, thief: Thief) -> frozenset[Pos]:
        if "blind" in thief.effects:
            return frozenset([thief.pos, *neighbours(thief.pos)])
        return self.geometry.sight(thief.pos)

    def perceives(self, thief: Thief, pos: Pos, earshot: int) -> bool:
        return distance(thief.pos, pos) <= earshot or pos in self.sight(thief)

    def tell(self, thief: Thief, event: Event) -> None:
        """Something that only this thief knows."""
        self.outbox.append(Dispatch(event.report(self.site.turn), (thief.id,)))

    def show(self, pos: Pos, event: Event, earshot: int = 0) -> None:
        """Something known to every thief who sees the square or is near enough to hear."""
        audience = tuple(t.id for t in self.thieves() if self.perceives(t, pos, earshot))
        self.outbox.append(Dispatch(event.report(self.site.turn), audience))

    def announce(self, event: Event) -> None:
        audience = tuple(thief.id for thief in self.thieves())
        self.outbox.append(Dispatch(event.report(self.site.turn), audience))

    def hush(self, event: Event) -> None:
        """Something that no thief perceives."""
        self.outbox.append(Dispatch(event.report(self.site.turn), ()))

    def sound(self, pos: Pos, volume: int, urgent: bool = False) -> None:
        self.sounds.append(Sound(pos, volume, urgent))

    def shock(self, thief: Thief, reason: str) -> None:
        self.shocks.setdefault(thief.id, reason)

    def strike(self, thief: Thief, reason: str, by: Creature | None = None) -> None:
        """A shock that cuts short even the turns that an act has already cost.

        It does not when the thief chose to spend them with this attacker in plain sight.
        """
        self.shocks[thief.id] = reason
        task = thief.task
        if not (by and task and by.id in task.familiar and not task.committed):
            self.struck.add(thief.id)

    def catch_up(self, thief: Thief, task: Task) -> None:
        """Tell what was being held back until the end of a task."""
        for report in task.held:
            self.outbox.append(Dispatch(replace(report, turn=self.site.turn), (thief.id,)))
        task.held = []

    def gamble(self, thief: Thief, rule: str, check: Check[bool]) -> bool:
        won = check.resolve(self.dice)
        self.record(thief, rule, float(check.chance()), won)
        return won

    def record(self, thief: Thief, rule: str, chance: float, won: bool) -> None:
        luck = thief.luck.setdefault(rule, Luck())
        luck.tries, luck.expected, luck.won = luck.tries + 1, luck.expected + chance, luck.won + won
        self.tell(thief, Rolled(rule, chance, percent(chance), "won" if won else "lost"))

    def collect(self) -> list[Dispatch]:
        sent, self.outbox = self.outbox, []
        return sent
