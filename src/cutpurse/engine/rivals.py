"""What thieves do to one another: theft, gifts and hostility."""

from dataclasses import replace

from cutpurse.content.creatures import FELLOW
from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, inventory, masks, stats, talents
from cutpurse.engine.event import Event, Refusal
from cutpurse.engine.naming import item_id, item_name, the
from cutpurse.engine.scene import Scene
from cutpurse.rules.melee import Blow, Wound
from cutpurse.rules.trickery import Notices
from cutpurse.words import counted, percent
from cutpurse.world.actors import Creature, Thief
from cutpurse.world.things import COINS, Item

PURSE_SHARE = 10  # a thief lifts one part in this many
_TRUCE = "You could not possibly, just now. Such a good friend."


class TheftNoticed(Event):
    says = "You feel a hand in your pocket. It is {who}!"
    tone = "bad"
    who: str


class HostilityDeclared(Event):
    says = "{who} means you harm."
    tone = "bad"
    who: str


class Beguiled(Event):
    says = "You cannot think what you ever had against {who}."
    tone = "alert"
    who: str
    turns: int


class GiftReceived(Event):
    says = "{who} gives you {name}."
    tone = "good"
    who: str
    item: str
    count: int
    name: str


def bar_to_theft(scene: Scene, thief: Thief, victim: Thief) -> str | None:
    site = scene.site
    if site.pvp == "off":
        return "In this city, thieves do not rob one another."
    if stats.has_sanctuary(site, victim) or stats.has_sanctuary(site, thief):
        return "Thieves do not rob one another here."
    if victim.idle:
        return "It is not done, to rob a thief who is away."
    if masks.keeps_truce(thief, victim):
        return _TRUCE
    if thief.last_theft is not None:
        wait = thief.last_theft + TUNING.trickery.theft_turns - site.turn
        if wait > 0:
            return f"You can try another thief's pocket in {counted(wait, 'turn')}."
    return None


def risk_of_notice(thief: Thief, victim: Thief) -> str:
    won, lost = (percent(_notices(thief, victim, failed).chance()) for failed in (False, True))
    return f"noticed {won}, or {lost} on a failure"


def pick_pocket(scene: Scene, thief: Thief, victim: Thief) -> Item | None:
    """Something not in use from the victim's slots, or a share of the purse."""
    if bar_to_theft(scene, thief, victim):
        return None
    thief.last_theft = scene.site.turn
    won = talents.pocket_check(thief, victim.level, stats.unawareness(victim)).resolve(scene.dice)
    if _notices(thief, victim, not won).resolve(scene.dice):
        scene.tell(victim, TheftNoticed(seeming(thief)))
        scene.shock(victim, "Someone is at your pocket.")
    share = victim.cash // PURSE_SHARE
    takings = [*victim.belt, *[Item(COINS, share, handled=True)] * (share > 0)]
    if not won or not takings or stats.is_immune(victim, "theft"):
        return None
    disguise.study(scene, thief, masks.calling_of(victim), victim.id)
    item = inventory.release(victim, scene.dice.choice(takings))
    item.own = False
    return item


def hand_over(scene: Scene, giver: Thief, taker: Thief, item: Item) -> None:
    scene.tell(taker, GiftReceived(seeming(giver), item_id(item), item.count, item_name(item)))
    if inventory.has_room(taker, item):
        inventory.acquire(taker, item)
    else:
        inventory.put_down(scene.site, taker.pos, item)


def declare_hostility(scene: Scene, thief: Thief, target: Thief) -> None:
    if target.id not in thief.enemies:
        thief.enemies.append(target.id)
        thief.allies = [name for name in thief.allies if name != target.id]
        scene.tell(target, HostilityDeclared(seeming(thief)))
        scene.shock(target, "Someone means you harm.")
    if target.truce_with == thief.id:  # a blow ends the spell that stayed the target's hand
        target.truce_with = None
        target.effects.pop("fooled", None)


def check_no_truce(thief: Thief, target: Thief | None) -> None:
    if target and masks.keeps_truce(thief, target):
        raise Refusal(_TRUCE)


def is_sheltered(scene: Scene, victim: Thief) -> bool:
    return scene.site.pvp != "full" or victim.idle or stats.has_sanctuary(scene.site, victim)


def check_may_harm(scene: Scene, thief: Thief, victim: Creature | None) -> None:
    """A sheltered thief in disguise is only missed, since a refusal would tell."""
    if victim and (person := masks.behind(scene, victim)):
        check_no_truce(thief, person)
        if victim.kind == FELLOW and is_sheltered(scene, person):
            raise Refusal(f"{person.id} is out of harm's way.")


def beguile(scene: Scene, thief: Thief, dupe: Thief, turns: int) -> None:
    dupe.truce_with, dupe.effects["fooled"] = thief.id, turns
    dupe.potency["fooled"] = stats.skill(thief, "trickery")
    if masks.keeps_truce(dupe, thief):
        scene.tell(dupe, Beguiled(seeming(thief), turns))


def as_shown(scene: Scene, blow: Blow, foe: Creature) -> Blow:
    """A thief who looks like one shows their true armour and blocks."""
    person = masks.behind(scene, foe) if foe.kind == FELLOW else None
    return _true_blow(blow, person) if person else blow


def land(scene: Scene, blow: Blow, foe: Creature) -> Wound | None:
    if not (person := masks.behind(scene, foe)):
        return blow.resolve(scene.dice)
    return None if is_sheltered(scene, person) else _true_blow(blow, person).resolve(scene.dice)


def _true_blow(apparent: Blow, victim: Thief) -> Blow:
    """A blow that was weighed against a mask, as it falls on the thief behind it."""
    strike = replace(apparent.strike, defence=stats.defence(victim), blocks=stats.blocks(victim))
    damage = replace(
        apparent.damage,
        absorption=stats.absorption(victim),
        immune=stats.is_immune(victim, "physical"),
        displaced=stats.is_displaced(victim),
    )
    return Blow(strike, damage)


def _notices(thief: Thief, victim: Thief, failed: bool) -> Notices:
    dexterity = thief.attributes.dexterity
    return Notices(victim.attributes.wisdom, dexterity, failed, stats.unawareness(victim))


def seeming(thief: Thief) -> str:
    mask = masks.mask_of(thief)
    if "invisible" in mask.effects:
        return "someone unseen"
    return the(mask)
