"""What a lock does to a thief who fails it."""

from cutpurse.content.harms import Harm
from cutpurse.content.tuning import TUNING
from cutpurse.engine import harm
from cutpurse.engine.alarm import raise_alarm
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.world.actors import Thief
from cutpurse.world.things import Lock, Penalty

LOCKS, NOISE = TUNING.locks, TUNING.noise
THREATS: dict[Penalty, str] = {
    "none": "starts you over",
    "alarm": "rings the bell",
    "shock": f"shocks you for 1-{LOCKS.shock_die}",
    "explosion": f"explodes for 1-{LOCKS.explosion_die}",
    "noise": f"clangs (noise {NOISE.shout})",
    "jam": "jams it for good",
}
HARMS: dict[Penalty, Harm] = {
    "shock": Harm(LOCKS.shock_die, "electricity"),
    "explosion": Harm(LOCKS.explosion_die, "fire"),
}
_EFFECTS: dict[Penalty, str] = {
    "alarm": "A bell begins to ring.",
    "shock": "Blue fire runs up the pick.",
    "explosion": "The lock explodes!",
    "noise": "A weight drops inside, with a clang.",
    "jam": "Something snaps. The lock is jammed.",
}


class PenaltySprung(Event):
    says = "{effect}"
    tone = "bad"
    penalty: str
    effect: str


def spring(scene: Scene, thief: Thief, pos: Pos, lock: Lock) -> None:
    if lock.penalty == "none":
        return
    scene.tell(thief, PenaltySprung(lock.penalty, _EFFECTS[lock.penalty]))
    if hazard := HARMS.get(lock.penalty):
        harm.hurt(scene, thief, hazard.die, hazard.type, lock.penalty)
    match lock.penalty:
        case "alarm":
            raise_alarm(scene, pos)
        case "noise":
            scene.sound(pos, NOISE.shout)
        case "jam":
            lock.jammed = True
        case "explosion":
            lock.penalty, lock.jammed = "none", True  # one charge, and it wrecks the works
            scene.sound(pos, NOISE.smash)
