"""One turn of a site, in order."""

from cutpurse.engine import growth, memory, tasks, upkeep
from cutpurse.engine.alarm import pass_the_night
from cutpurse.engine.discoveries import make_discoveries
from cutpurse.engine.hearing import carry_sounds
from cutpurse.engine.plans import fix_plan
from cutpurse.engine.scene import Scene
from cutpurse.engine.watch import Vigil, play_creatures


def begin(scene: Scene) -> None:
    """Ready a new site for its first command."""
    for creature in scene.creatures():
        fix_plan(scene, creature)
    for thief in scene.thieves():
        memory.take_in(scene, thief)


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
