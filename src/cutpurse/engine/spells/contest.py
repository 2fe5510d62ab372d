"""Tricks on minds: Sheep's Clothing and Sly Tongue."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from math import prod

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, friendship, gaze, masks, minds, rivals, stats, traps, wounds
from cutpurse.engine.aiming import squares_aimed_at
from cutpurse.engine.event import Event, Refusal
from cutpurse.engine.naming import creature_name, the
from cutpurse.engine.spells.casting import Casting, Working
from cutpurse.grid import Pos
from cutpurse.rules.trickery import MASTERY, WARINESS, Contest, monster_resistance
from cutpurse.words import percent
from cutpurse.world.actors import Creature

TRICKERY = TUNING.trickery
_GREETINGS = {  # by voice
    "civilian": ("is delighted to see you", "is sure that you were at school together"),
    "guard": ("takes you for an old comrade", "salutes, and asks after your mother"),
    "thief": ("takes you for family", "remembers owing you a favour"),
    "dog": ("has never loved anyone so much",),
}


class Resisted(Event):
    says = "{who} {reaction}. ({odds})"
    tone = "alert"
    who: str
    reaction: str
    odds: str


class Confused(Event):
    says = "{who} has lost the thread. ({odds})"
    tone = "good"
    who: str
    turns: int
    odds: str


class Seemed(Event):
    says = "You seem more {how}."
    how: str


def sheeps_clothing(casting: Casting) -> Working:
    scene, thief, turns = casting.scene, casting.thief, casting.turns
    radius = _fold_radius(casting)
    area = casting.disc(thief.pos, radius)
    targets = [other for other in _minds_in(casting, area) if _is_against(casting, other)]
    if not targets:
        raise Refusal(f"There is nobody to win over within {radius}.")

    def apply() -> None:
        doubters, dupes = [], []
        for target in targets:
            odds, person = _odds(casting, target), masks.behind(scene, target)
            if not _contest(casting, target):
                doubters.append(target)
                continue
            friendship.befriend(target, thief, turns)
            scene.tell(thief, friendship.Befriended(the(target), _greeting(target), turns, odds))
            if person:
                rivals.beguile(scene, thief, person, turns)
                dupes += [person] * (thief.id in person.enemies)
        for doubter in doubters:
            friendship.spread_the_word(scene, doubter, thief)
        if casting.trickery >= TRICKERY.feud_from:
            for one, other in permutations(dupes, 2):
                rivals.declare_hostility(scene, one, other)

    caveats = [_risk_of_warning(casting, target, targets) for target in targets]
    notes = [f"friends for {turns} turns", *_chances(casting, targets, caveats)]
    return Working(apply=apply, notes=notes, area=area)


def _risk_of_warning(casting: Casting, target: Creature, targets: list[Creature]) -> str:
    """A smart one stays fooled only if so is each of those who could warn it."""
    chain = friendship.informants(casting.scene, casting.thief, target, targets)
    checks = [check for one in chain if one in targets and (check := _check(casting, one))]
    if len(checks) < 2:
        return ""
    return f", {percent(prod(check.chance() for check in checks))} to stay unwarned"


def sly_tongue(casting: Casting) -> Working:
    scene, thief, skill = casting.scene, casting.thief, casting.trickery
    area = _earshot(casting)
    targets = [other for other in _minds_in(casting, area) if other.friend != thief.id]
    scares = skill >= TRICKERY.scare_from
    if not targets and skill < TRICKERY.convince_from:
        raise Refusal("There is nobody there to hear it.")

    def apply() -> None:
        for how in ["dissuading", "intimidating"][: 1 + scares]:
            scene.tell(thief, Seemed(how))
        for target in targets:
            _talk_round(casting, target, scares)
        if skill >= TRICKERY.convince_from:
            casting.bestow("convincing", "You seem more convincing.")

    effect = "wakes, confuses and scares" if scares else "wakes and confuses"
    notes = [f"{effect} for {casting.turns} turns", *_chances(casting, targets)]
    notes += [f"+{TRICKERY.convincing} Chr"] * (skill >= TRICKERY.convince_from)
    screams = scares and any(gaze.keeps_the_peace(target) for target in targets)
    warning = "Whoever is scared will scream, and later raise the alarm." * screams
    return Working(apply=apply, notes=notes, area=area, warning=warning)


def _talk_round(casting: Casting, target: Creature, scares: bool) -> None:
    scene, thief, odds = casting.scene, casting.thief, _odds(casting, target)
    if target.state == "asleep":
        target.effects.pop("slumber", None)
        minds.become(scene, target, "searching", "wakes")
    if not _contest(casting, target):
        return
    scene.tell(thief, Confused(the(target), casting.turns, odds))
    target.effects["confused"], target.plan = casting.turns, []
    person = masks.behind(scene, target)
    if person and not rivals.is_sheltered(scene, person):
        traps.afflict(scene, person, {"confused": casting.turns})
    if scares and target.kind != masks.FELLOW:
        wounds.frighten(scene, target, thief, casting.turns)


def _greeting(target: Creature) -> str:
    if target.state == "asleep":
        return "dreams fondly of you"
    lines = _GREETINGS.get(CREATURES[target.kind].voice, _GREETINGS["civilian"])
    return lines[sum(target.pos) % len(lines)]  # without the dice, so wording never changes a game


def _fold_radius(casting: Casting) -> int:
    """From 1 to a wary watcher's sight; and at mastery, as far as anyone could see the thief."""
    if casting.trickery >= MASTERY:
        return gaze.SENSES.thief_sight
    learnt = max(0, casting.trickery - casting.spell.level)
    return 1 + learnt * gaze.SENSES.alert.light // (MASTERY - casting.spell.level)


def _earshot(casting: Casting) -> list[Pos]:
    if casting.trickery >= TRICKERY.all_round_from:
        return casting.disc(casting.thief.pos, TRICKERY.all_round_radius)
    if casting.trickery < TRICKERY.ball_from:
        return [casting.target().pos]
    on_a_square = isinstance(casting.aim, tuple)
    centres = squares_aimed_at(casting.scene, casting.thief, casting.aim) if on_a_square else []
    return casting.disc(centres[0] if centres else casting.target().pos, TRICKERY.ball_radius)


def _minds_in(casting: Casting, area: list[Pos]) -> list[Creature]:
    scene, thief, squares = casting.scene, casting.thief, set(area)
    others = [
        c for c in masks.everyone(scene, thief) if c.pos in squares and not _is_ours(casting, c)
    ]
    seen = [other for other in others if gaze.is_visible(scene, thief, other)]
    return sorted(seen, key=lambda other: other.pos)


def _is_ours(casting: Casting, other: Creature) -> bool:
    fellow = masks.behind(casting.scene, other) if other.kind == masks.FELLOW else None
    return masks.in_a_gang(casting.thief, fellow) if fellow else other.master == casting.thief.id


def _is_against(casting: Casting, other: Creature) -> bool:
    scene, thief = casting.scene, casting.thief
    if other.friend == thief.id:
        return False
    if other.kind == masks.FELLOW:
        hostile = thief.id in scene.site.thieves[other.id].enemies
        return hostile and casting.trickery >= TRICKERY.truce_from
    # Whoever would mind a crime is worth winning over before it is committed.
    return other.hostile or other.quarry == thief.id or gaze.keeps_the_peace(other)


def _check(casting: Casting, target: Creature, truly: bool = False) -> Contest | None:
    """None for the mindless. A disguised thief resists as a thief, whatever was shown."""
    thief, kind = casting.thief, CREATURES[target.kind]
    person = masks.behind(casting.scene, target) if truly or target.kind == masks.FELLOW else None
    if person:
        resistance = person.attributes.wisdom + WARINESS * person.tricked
    elif kind.mind == "mindless":
        return None
    else:
        resistance = (
            monster_resistance(target.level, kind.mind == "smart") + WARINESS * target.tricked
        )
    alike = disguise.resembles(thief, target) or bool(
        person and disguise.worn_by(thief) and thief.form == masks.calling_of(person)
    )
    unaware = stats.unawareness(target), stats.unawareness(thief)
    return Contest(stats.charisma(thief), casting.trickery, resistance, *unaware, alike)


def _odds(casting: Casting, target: Creature) -> str:
    check = _check(casting, target)
    return percent(check.chance()) if check else "immune"


def _chances(casting: Casting, targets: list[Creature], caveats: Sequence[str] = ()) -> list[str]:
    """Those who are alike share a line."""
    lines = Counter(
        f"{creature_name(target)}: {_odds(casting, target)}{_modifiers(casting, target)}{caveat}"
        for target, caveat in zip(targets, caveats or [""] * len(targets), strict=True)
    )
    return [f"{count} x {line}" if count > 1 else line for line, count in lines.items()]


def _modifiers(casting: Casting, target: Creature) -> str:
    if not (check := _check(casting, target)):
        return ""
    clear_headed = replace(check, target_unawareness=0, caster_unawareness=0)
    shifts = {
        "same face": check.added - replace(check, same_form=False).added,
        "muddle": check.added - clear_headed.added,
        "tricked before": -WARINESS * target.tricked,
    }
    shown = ", ".join(f"{name} {shift:+}" for name, shift in shifts.items() if shift)
    return f" ({shown})" if shown else ""


def _contest(casting: Casting, target: Creature) -> bool:
    scene, thief = casting.scene, casting.thief
    shown, check, odds = (
        _check(casting, target),
        _check(casting, target, True),
        _odds(casting, target),
    )
    won = bool(shown and check and check.resolve(scene.dice))
    if shown:
        scene.record(thief, "trick", float(shown.chance()), won)
    (masks.behind(scene, target) or target).tricked += 1
    if not won:
        reaction = "is not taken in" if shown else "has no mind to fool"
        scene.tell(thief, Resisted(the(target), reaction, odds))
    return won
