"""What the mere passing of a turn does: effects run down, fires burn, wounds close."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.spells import PARTINGS
from cutpurse.content.tuning import TUNING
from cutpurse.engine import bodies, disguise, friendship, gaze, minds, rivals, score, wounds
from cutpurse.engine.alarm import raise_alarm
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.grid import neighbours
from cutpurse.rules.dice import die
from cutpurse.world.actors import Actor, Creature, Thief

HEALTH = TUNING.health


class EffectEnded(Event):
    says = "{feeling}"
    tone = "alert"
    effect: str
    feeling: str


class EffectFading(Event):
    says = "{feeling} ({turns} turns left)"
    tone = "alert"
    effect: str
    turns: int
    feeling: str


class GrewHungry(Event):
    says = "You are hungry, and it is hard to keep your mind on a disguise."


class SanctuaryFaded(Event):
    says = "The sanctuary fades."
    tone = "alert"


def pass_a_turn(scene: Scene) -> None:
    site = scene.site
    for thief in scene.thieves():
        _tend_thief(scene, thief)
    spiked = [pos for pos in scene.geometry.jugs if site.features[pos].spiked]
    for creature in scene.creatures():
        if spiked:
            _take_a_pull(scene, creature)
        if creature.effects:
            _tend_creature(scene, creature)
    for thief in scene.thieves():
        friendship.warn_of_expiry(scene, thief)
    bodies.tend(scene)
    for pos, turns in list(site.sanctuaries.items()):
        site.sanctuaries[pos] = turns - 1
        if turns <= 1:
            del site.sanctuaries[pos]
            scene.show(pos, SanctuaryFaded())


def end_effect(scene: Scene, thief: Thief, effect: str) -> None:
    thief.effects.pop(effect, None)
    if effect == "fooled":
        if caster := scene.site.thieves.get(thief.truce_with or ""):
            scene.tell(caster, friendship.FriendshipEnded(rivals.seeming(thief)))
        thief.truce_with = None
    plainly = f"It has worn off: {effect.replace('-', ' ')}."
    scene.tell(thief, EffectEnded(effect, PARTINGS[effect].ends if effect in PARTINGS else plainly))
    scene.shock(thief, "That gives you pause.")


def _tend_thief(scene: Scene, thief: Thief) -> None:
    turn = scene.site.turn
    thief.hp += thief.hp < thief.max_hp and turn % HEALTH.hp_turns == 0
    thief.mana += thief.mana < thief.max_mana and turn % HEALTH.mana_turns == 0
    thief.effects.pop("holding-still", None)  # the act renews it for each turn that it lasts
    thief.unfed += scene.site.kind != "city"  # where there are pie stalls
    if thief.unfed == TUNING.trickery.hunger_turns:
        scene.tell(thief, GrewHungry())
        disguise.falter(scene, thief, "hungry")
    for effect in _run_down(thief):
        if effect == "recalling":
            score.depart(scene, thief)
        else:
            end_effect(scene, thief, effect)
    for effect, turns in thief.effects.items():
        parting = PARTINGS.get(effect)
        if parting and parting.fades and turns == TUNING.trickery.fading_turns:
            scene.tell(thief, EffectFading(effect, turns, parting.fades))
            scene.shock(thief, "A spell is running out.")


def _tend_creature(scene: Scene, creature: Creature) -> None:
    for effect, type in wounds.LINGERING.items():
        if effect in creature.effects and creature.hp > 0:
            culprit = scene.site.thieves.get(creature.afflicter or "")
            wounds.wound(scene, creature, die(scene.dice, wounds.LINGERING_DIE), type, culprit)
    for effect in _run_down(creature) if creature.hp > 0 else []:
        if effect == "slumber":
            minds.become(scene, creature, "searching", "wakes")
        elif effect == "fooled":
            friendship.free(scene, creature, expired=True)
        elif effect == "afraid":
            if creature.state == "fleeing" and not creature.retreating:
                minds.become(scene, creature, "searching", "search", creature.goal)
            if gaze.keeps_the_peace(creature):
                raise_alarm(scene, creature.pos)


def _take_a_pull(scene: Scene, creature: Creature) -> None:
    """A guard who halts beside a jug drinks from it."""
    halted = creature.state == "calm" and (
        not creature.patrol or creature.patrol[creature.beat].pos == creature.pos
    )
    if halted and CREATURES[creature.kind].role == "guard":
        for pos in neighbours(creature.pos):
            if (jug := scene.site.features.get(pos)) and jug.spiked:
                jug.spiked = False
                wounds.lull(scene, creature, TUNING.talents.drugged_turns)


def _run_down(actor: Actor) -> list[str]:
    """Gives the effects that have ended."""
    ended = [effect for effect, turns in actor.effects.items() if turns <= 1]
    actor.effects = {effect: turns - 1 for effect, turns in actor.effects.items() if turns > 1}
    return ended
