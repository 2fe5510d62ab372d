"""Letting time pass."""

from zlib import crc32

from cutpurse.engine import gaze
from cutpurse.engine.act import Act, Command
from cutpurse.engine.event import Refusal
from cutpurse.engine.scene import Scene
from cutpurse.world.actors import Task, Thief

LONGEST_WAIT = 10_000
LONGEST_WATCH = 30


class Wait(Command, frozen=True):
    """Stand still for a turn, or for several unless danger comes."""

    verb = "wait"
    turns: int = 1

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        if not 1 <= self.turns <= LONGEST_WAIT:
            raise Refusal(f"You can wait from 1 to {LONGEST_WAIT} turns.")
        return Act(label="wait", perform=lambda task: task.rounds + 1 < self.turns)


class Watch(Command, frozen=True):
    """Wait until someone comes, goes, halts or sets off."""

    verb = "watch"

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        def perform(task: Task) -> bool:
            task.progress = _impression(scene, thief)
            return task.rounds + 1 < LONGEST_WATCH

        def until(task: Task) -> str | None:
            return None if task.progress == _impression(scene, thief) else "Something changes."

        return Act(label="watch", perform=perform, until=until)


def _impression(scene: Scene, thief: Thief) -> int:
    sight = scene.geometry.sight(thief.pos)
    signs = [
        (c.id, c.state, c.pos in sight, any(stance.pos != c.pos for stance in c.plan))
        for c in gaze.known_to(scene, thief)
    ]
    return crc32(repr(signs).encode())
