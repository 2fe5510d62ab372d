"""Who will be where, and what they will see, on every turn of an undisturbed night.

Every round takes 40, 60 or 80 turns, and is timed so that no two walkers ever meet. So the whole
night repeats exactly, and can be known without playing it.
"""

from msgspec.structs import replace

from cutpurse.content.creatures import CREATURES
from cutpurse.content.scenery import FEATURES
from cutpurse.engine import gaze
from cutpurse.engine.plans import TICK
from cutpurse.engine.scene import Scene
from cutpurse.engine.stats import TURN
from cutpurse.grid import Pos
from cutpurse.sites.board import Board
from cutpurse.world.actors import Creature, Stance
from cutpurse.world.site import Site

ROUNDS = (40, 60, 80)
CYCLE = 240  # their least common multiple
_ALWAYS = (1 << CYCLE) - 1


class Rota:
    def __init__(self, site: Site, board: Board, start: Pos) -> None:
        # A thief leaves doors open, and they let through light and sight.
        features = {
            pos: replace(feature, open=True) if FEATURES[feature.kind].use == "door" else feature
            for pos, feature in site.features.items()
        }
        self._site, self._scene = site, Scene(replace(site, features=features))
        self._board, self._start = board, board.bit(start)
        self._private = self._private_squares()
        self._busy: dict[Pos, int] = {}  # a bit for each turn of the cycle
        self.trodden = 0
        self.halts = 0  # where somebody stands for longer than a turn
        self.seen = [0] * CYCLE  # by anyone who would mind a crime or the thief
        self.unsafe = [0] * CYCLE  # for a thief who is doing nothing

    def book(self, creature: Creature, loop: list[Stance]) -> bool:
        """Put the creature on this round, or post it at a lone stance. False if it cannot be."""
        times = _times(loop)
        phases = self._site.dice.shuffled(range(len(loop)))
        shared = [(times[pos], self._busy[pos]) for pos in times if pos in self._busy]
        clear = (p for p in phases if not any(_earlier(own, p) & busy for own, busy in shared))
        if (phase := next(clear, None)) is None:
            return False
        loop = loop[phase:] + loop[:phase]
        dangers = self._dangers(creature, loop)
        if any(unsafe & self._start for _, unsafe in dangers):
            return False
        for turn in range(CYCLE):
            seen, unsafe = dangers[(turn - 1) % len(loop)]
            self.seen[turn] |= seen
            self.unsafe[turn] |= unsafe
        for pos, own in times.items():
            own = _earlier(own, phase)
            self._busy[pos] = self._busy.get(pos, 0) | own | _earlier(own, 1) | _earlier(own, -1)
        self.trodden |= self._board.bits(times)
        self.halts |= self._board.bits(
            s.pos for n, s in enumerate(loop) if s.pos == loop[n - 1].pos
        )
        creature.post = loop[-1]
        creature.pos, creature.facing = loop[-1].pos, loop[-1].facing
        creature.patrol = loop if len(loop) > 1 else []
        return True

    def _dangers(self, creature: Creature, loop: list[Stance]) -> list[tuple[int, int]]:
        """What is seen, and what is unsafe, as the creature takes each stance."""
        board, dangers = self._board, []
        minds = creature.hostile or gaze.keeps_the_peace(creature)
        cones = {
            stance: board.bits(gaze.sweep(self._scene, creature, stance)) if minds else 0
            for stance in dict.fromkeys(loop)
        }
        for beat, stance in enumerate(loop):
            before = loop[beat - 1]
            seen = cones[stance] | (cones[before] if is_slow(creature) else 0)
            body = board.bits([stance.pos, before.pos])
            if creature.steals or creature.state == "asleep":
                body = board.around(body)
            dangers.append((seen, body | (seen if creature.hostile else seen & self._private)))
        return dangers

    def _private_squares(self) -> int:
        if not self._site.welcome:
            return -1
        private = 0
        for room in reversed(self._site.rooms):
            squares = self._board.bits(room.area)
            private = private | squares if room.private else private & ~squares
        return private


def is_slow(creature: Creature) -> bool:
    """It misses some turns, so it could not keep time on a walk."""
    return CREATURES[creature.kind].interval * TICK > TURN


def _times(loop: list[Stance]) -> dict[Pos, int]:
    every_round = sum(1 << turn for turn in range(0, CYCLE, len(loop)))
    times: dict[Pos, int] = {}
    for beat, stance in enumerate(loop):
        times[stance.pos] = times.get(stance.pos, 0) | every_round << beat
    return times


def _earlier(times: int, turns: int) -> int:
    turns %= CYCLE
    return (times >> turns | times << (CYCLE - turns)) & _ALWAYS
