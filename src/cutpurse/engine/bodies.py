"""The dead and the knocked out: they lie where they are left, are missed, and come round."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import gaze, minds
from cutpurse.engine.alarm import raise_alarm
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance, neighbours
from cutpurse.world.actors import Body, Creature, Thief


def lay_out(scene: Scene, creature: Creature, wakes_in: int | None) -> None:
    del scene.site.creatures[creature.id]
    creature.plan, creature.effects = [], {}
    on_duty = CREATURES[creature.kind].role == "guard"
    scene.site.bodies.append(
        Body(creature, wakes_in, TUNING.minds.missed_turns if on_duty else None)
    )


def dragged_by(scene: Scene, thief: Thief) -> Body | None:
    return next((body for body in scene.site.bodies if body.creature.id == thief.dragging), None)


def haul(scene: Scene, thief: Thief) -> None:
    """A dragged body slides onto the square that the thief is leaving."""
    if body := dragged_by(scene, thief):
        body.creature.pos = thief.pos


def tend(scene: Scene) -> None:
    for body in list(scene.site.bodies):
        if body.missed_in:
            body.missed_in -= 1
            if not body.missed_in:
                _be_missed(scene, body.creature)
        if body.wakes_in:
            body.wakes_in -= 1
            if not body.wakes_in:
                _come_round(scene, body)


def _be_missed(scene: Scene, absentee: Creature) -> None:
    haunt = absentee.patrol[absentee.beat] if absentee.patrol else absentee.post
    colleagues = [
        c for c in scene.creatures() if c.state == "calm" and CREATURES[c.kind].role == "guard"
    ]
    if haunt and colleagues:
        colleague = min(colleagues, key=lambda guard: distance(guard.pos, haunt.pos))
        colleague.wary = True
        minds.become(scene, colleague, "suspicious", "missed", haunt.pos)


def _come_round(scene: Scene, body: Body) -> None:
    creature = body.creature
    room = list(filter(scene.has_room_for_creature, (creature.pos, *neighbours(creature.pos))))
    if not room:
        body.wakes_in = 1
        return
    scene.site.bodies.remove(body)
    scene.site.creatures[creature.id] = creature
    creature.pos, creature.wary = room[0], True
    minds.become(scene, creature, "searching", "comes-round")
    for thief in scene.thieves():
        if thief.dragging == creature.id:
            thief.dragging = None
    if gaze.keeps_the_peace(creature):
        raise_alarm(scene, creature.pos)
