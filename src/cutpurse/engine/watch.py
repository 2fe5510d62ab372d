"""The creatures' half of a turn: they move as promised, look, and strike."""

from dataclasses import dataclass, field
from typing import Literal

from cutpurse.engine import allies, footwork, gaze, harm, minds, thievery
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance
from cutpurse.world.actors import Creature, Stance, Thief

# A flagrant crime is known at a glance. A furtive one only makes a watcher wonder.
Crime = Literal["flagrant", "furtive"]
FURTHEST = gaze.SENSES.alert.light


class WatcherRevealed(Event):
    says = "{who} is about to see you!"
    tone = "alert"
    who: str


@dataclass
class Vigil:
    """What was shown to each thief before this turn, and what came of it."""

    shown: dict[str, gaze.Tint]
    crimes: dict[str, Crime] = field(default_factory=dict)
    victims: dict[str, str] = field(default_factory=dict)  # who is too close to see the crime
    in_view: dict[str, list[Thief]] = field(default_factory=dict)  # by watcher


def play_creatures(scene: Scene, vigil: Vigil) -> None:
    creatures = scene.creatures()
    for pulse in range(max([1, *[len(creature.plan) for creature in creatures]])):
        waiting = [
            creature
            for creature in creatures
            if not pulse or pulse < len(creature.plan)
            if creature.id in scene.site.creatures and not _pulse(scene, vigil, creature, pulse)
        ]
        # Those who found a colleague in the way go last, when it may have moved on.
        for creature in (c for c in reversed(waiting) if pulse < len(c.plan) and c.hp > 0):
            footwork.take_step(scene, creature, creature.plan[pulse], insist=True)
            _look(scene, vigil, creature)
    for creature in scene.creatures():
        if creature.patrol:
            footwork.keep_the_beat(scene, creature)
        if creature.id not in vigil.in_view:
            minds.brood(scene, creature)


def _pulse(scene: Scene, vigil: Vigil, creature: Creature, pulse: int) -> bool:
    """False if its step is blocked for now."""
    if pulse >= len(creature.plan):
        _look(scene, vigil, creature)
        return True
    if creature.state == "asleep" and creature.plan[pulse] == Stance(creature.pos, creature.facing):
        return True
    marks = thievery.nearby(scene, creature) if creature.steals else ()
    done = creature.state == "chasing" and _strike(scene, vigil, creature, pulse)
    if not done and (creature.foe or creature.master or creature.friend or creature.effects):
        done = allies.brawl(scene, creature, pulse)
    if not done and (done := footwork.take_step(scene, creature, creature.plan[pulse], False)):
        _look(scene, vigil, creature)
    if creature.pos in scene.site.ground:
        thievery.scavenge(scene, creature)
    for mark in marks:
        thievery.try_to_rob(scene, creature, mark)
    return done


def _strike(scene: Scene, vigil: Vigil, creature: Creature, pulse: int) -> bool:
    _look(scene, vigil, creature)
    for thief in vigil.in_view.get(creature.id, []):
        astray = "confused" in creature.effects and creature.plan[pulse].pos != thief.pos
        if not thief.fate and not astray and distance(creature.pos, thief.pos) == 1:
            harm.assail(scene, creature, thief, first=pulse == 0)
            return True
    return False


def _look(scene: Scene, vigil: Vigil, watcher: Creature) -> None:
    x = watcher.pos[0]
    for thief in scene.site.thieves.values():
        # Most are far off, and the first test spares them the calls.
        if abs(thief.pos[0] - x) > FURTHEST or thief.fate or not gaze.sees(scene, watcher, thief):
            continue
        if "holding-still" in thief.effects and watcher.state != "chasing":
            continue
        crime = vigil.crimes.get(thief.id) if vigil.victims.get(thief.id) != watcher.id else None
        crime = crime if gaze.minds_crime(watcher, thief) else None
        if not crime and not gaze.objects(scene, watcher, thief, thief.pos):
            continue
        if thief.pos not in vigil.shown[thief.id].get(watcher.id, gaze.NOWHERE):
            _give_itself_away(scene, watcher, thief)
        elif all(thief is not other for other in vigil.in_view.get(watcher.id, [])):
            vigil.in_view.setdefault(watcher.id, []).append(thief)
            minds.observe(scene, watcher, thief, red_handed=crime == "flagrant")


def _give_itself_away(scene: Scene, watcher: Creature, thief: Thief) -> None:
    """The square was drawn as safe, so the watcher notices nothing yet."""
    if watcher.id not in thief.memory.revealed:
        thief.memory.revealed.append(watcher.id)
        if watcher.state != "chasing":
            scene.tell(thief, WatcherRevealed(the(watcher)))
        scene.shock(thief, f"You have a moment to get out of {the(watcher)}'s sight.")
