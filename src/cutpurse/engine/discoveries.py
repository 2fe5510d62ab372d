"""What watchers make of the traces that a thief leaves."""

from cutpurse.content.creatures import CREATURES
from cutpurse.engine import gaze, minds
from cutpurse.engine.alarm import raise_alarm
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance
from cutpurse.world.actors import Creature, Stance


class LampLit(Event):
    says = "{who} lights the lamp again."
    who: str


def make_discoveries(scene: Scene) -> None:
    features = scene.site.features
    for pos in [pos for pos, feature in features.items() if feature.telltale and feature.open]:
        if finder := finder_of(scene, pos):
            features[pos].telltale = False
            minds.become(scene, finder, "suspicious", "robbed", pos)
            raise_alarm(scene, pos)
    for pos in scene.geometry.lamps:
        if not features[pos].lit:
            _tend_lamp(scene, pos)
    for body in scene.site.bodies:
        pos = body.creature.pos
        if (
            not body.found
            and gaze.keeps_the_peace(body.creature)
            and (finder := finder_of(scene, pos))
        ):
            body.found, body.missed_in = True, None
            minds.become(scene, finder, "suspicious", "body", pos)
            raise_alarm(scene, pos)


def finder_of(scene: Scene, pos: Pos) -> Creature | None:
    """Someone of the household who has this square in view, and nothing more pressing to do."""
    return next(
        (
            creature
            for creature in scene.creatures()
            if gaze.keeps_the_peace(creature)
            and not creature.friend
            and creature.state not in ("chasing", "fleeing")
            and _overlooks(scene, creature, pos)
        ),
        None,
    )


def _tend_lamp(scene: Scene, pos: Pos) -> None:
    guards = [
        creature
        for creature in scene.creatures()
        if creature.state == "calm" and CREATURES[creature.kind].role == "guard"
        if CREATURES[creature.kind].human
    ]
    if tender := next((guard for guard in guards if guard.goal == pos), None):
        if distance(tender.pos, pos) <= 1:
            tender.goal = None
            scene.site.features[pos].lit = True
            scene.geometry.changed()
            scene.show(pos, LampLit(the(tender)))
        elif not tender.patience:
            tender.goal = None
        return
    for guard in guards:
        # A dead lamp is missed from as far off as a live one would be seen.
        if guard.goal is None and _overlooks(scene, guard, pos, as_if_lit=True):
            minds.become(scene, guard, "calm", "lamp", pos)
            return


def _overlooks(scene: Scene, watcher: Creature, pos: Pos, as_if_lit: bool = False) -> bool:
    if distance(watcher.pos, pos) > gaze.SENSES.alert.light:
        return False
    stance = Stance(watcher.pos, watcher.facing)
    return pos in gaze.sweep(scene, watcher, stance, "lit" if as_if_lit else "normal")
