"""One turn of a site, in order."""

from cutpurse.engine import growth, memory, tasks, upkeep
from cutpurse.engine.alarm import pass_the_night
from cutpurse.engine.discoveries import make_discoveries
from cutpurse.engine.hearing import carry_sounds
from cutpurse.engine.plans import fix_plan
from cutpurse.engine.rescue import free_captives
from cutpurse.engine.scene import Scene
from cutpurse.engine.watch import Vigil, play_creatures
from cutpurse.world.actors import Thief

STRIDES = ("move", "travel", "explore")


def begin(scene: Scene) -> None:
    """Ready a new site for its first command."""
    for creature in scene.creatures():
        fix_plan(scene, creature)
    for thief in scene.thieves():
        memory.take_in(scene, thief)


def is_striding(scene: Scene, thief: Thief) -> bool:
    """Whether the thief's task is a plain step, which nobody is trying to keep up with."""
    task = thief.task
    if thief.fate or not task or task.question or task.recovery:
        return False
    if task.command.partition(" ")[0] not in STRIDES:
        return False
    if any(c.hunts(thief) for c in scene.creatures()):
        return False
    return not thief.dragging and not scene.site.is_private(thief.pos)


def stride(scene: Scene, thief: Thief) -> None:
    """The thief's part of a turn, with nobody else's."""
    tasks.work(scene, thief, Vigil({}))
    memory.take_in(scene, thief)
    tasks.review(scene, thief)


def advance(scene: Scene) -> None:
    thieves = scene.thieves()
    vigil = Vigil({thief.id: tasks.accepted(scene, thief) for thief in thieves})
    scene.site.turn += 1
    for thief in thieves:
        if not (thief.task and thief.task.recovery):
            thief.memory.revealed = []
        tasks.work(scene, thief, vigil)
    play_creatures(scene, vigil)
    upkeep.pass_a_turn(scene)
    free_captives(scene)
    make_discoveries(scene)
    pass_the_night(scene)
    carry_sounds(scene)
    for creature in scene.creatures():
        fix_plan(scene, creature, staring=creature.id in vigil.in_view)
    for thief in thieves:
        memory.take_in(scene, thief)
        memory.study_patrols(scene, thief)
        if thief.fate:
            tasks.wind_up(scene, thief)
        else:
            tasks.review(scene, thief)
            growth.absorb_practice(scene, thief)
    scene.shocks.clear()
    scene.struck.clear()
