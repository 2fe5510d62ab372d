"""Noise follows the corridors, and draws whoever hears it."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import minds
from cutpurse.engine.scene import Scene, Sound
from cutpurse.grid import Pos
from cutpurse.world.actors import Creature


def hearers(
    scene: Scene, pos: Pos, volume: int, among: list[Creature] | None = None
) -> list[Creature]:
    """Everyone whom a noise would reach, nearest first."""
    everyone = scene.creatures() if among is None else among
    volume -= scene.site.din
    keenest = max([0, *(CREATURES[creature.kind].ears for creature in everyone)])
    listeners = [creature.pos for creature in everyone]
    spans = scene.geometry.earshot(pos, max(0, volume + keenest), listeners)
    return [
        creature
        for span, creature in sorted(zip(spans, everyone, strict=True), key=lambda pair: pair[0])
        if "slumber" not in creature.effects
        and span - CREATURES[creature.kind].ears
        <= volume - TUNING.minds.sleep_depth * (creature.state == "asleep")
    ]


def carry_sounds(scene: Scene) -> None:
    sounds, scene.sounds = scene.sounds, []
    for sound in sounds:
        _carry(scene, sound)


def _carry(scene: Scene, sound: Sound) -> None:
    answered = False
    for creature in hearers(scene, sound.pos, sound.volume):
        if creature.master or creature.friend:
            continue
        creature.wary |= sound.urgent
        if creature.state == "asleep":
            minds.become(scene, creature, "searching", "wakes")
        if CREATURES[creature.kind].role == "civilian" or creature.state in ("chasing", "fleeing"):
            continue
        if sound.urgent:
            minds.become(scene, creature, "suspicious", "called", sound.pos)
        elif creature.goal == sound.pos:
            answered = True  # the same noise again peels off nobody new
        elif not answered and (creature.state == "calm" or creature.goal is None):
            answered = True
            minds.become(scene, creature, "suspicious", "noise", sound.pos)
