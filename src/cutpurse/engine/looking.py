"""What a thief can tell about a square by looking at it."""

from cutpurse.content.creatures import CREATURES, FELLOW, CreatureKind
from cutpurse.content.items import ITEMS
from cutpurse.content.scenery import FEATURES, TERRAIN
from cutpurse.engine import doors, gaze, masks, minds, stats, talents, thievery, threats, traps
from cutpurse.engine.memory import UNSEEN
from cutpurse.engine.naming import all_of, body_name, item_about, item_name, signpost
from cutpurse.engine.penalties import THREATS
from cutpurse.engine.plans import TICK
from cutpurse.engine.scene import Scene
from cutpurse.engine.talents import lore_of
from cutpurse.engine.views import figure
from cutpurse.grid import COMPASS, Pos
from cutpurse.messages.session import Page
from cutpurse.words import capital, indefinite, listed, percent
from cutpurse.world.actors import Body, Creature, Thief

_EYES = {
    "ordinary": "",
    "dim": "Sees half as far as most.",
    "night": "Sees as far in shadow as in light.",
    "all-round": "Sees all round, but half as far.",
    "none": "Blind.",
}


def look(scene: Scene, thief: Thief, pos: Pos) -> list[Page]:
    site = scene.site
    in_sight = pos in scene.sight(thief)
    pages = [
        _creature(scene, thief, creature, gaze.is_visible(scene, thief, creature))
        for creature in (*gaze.known_to(scene, thief), *masks.fellows(scene, thief))
        if creature.pos == pos
    ]
    if pos not in site.bounds or thief.memory.terrain[pos[1]][pos[0]] == UNSEEN:
        return pages or [Page("Unknown", ("You have not seen this square.",))]
    if in_sight:
        pages += [
            Page(capital(item_name(item)), (item_about(item),)) for item in site.ground.get(pos, [])
        ]
        pages += [_body(body) for body in site.bodies if body.creature.pos == pos]
        if trap := traps.known_at(scene, thief, pos):
            size = "Small enough to disable." if trap.small else "Too large to disable."
            pages.append(Page(capital(trap.name), (f"It {trap.threat}.", size)))
        if pos in site.sanctuaries:
            pages.append(Page("Sanctuary", (f"For {site.sanctuaries[pos]} more turns.",)))
        if pos in site.features:
            pages.append(_feature(scene, pos))
    elif thing := thief.memory.things.get(pos):
        lines = (*signpost(site, site.features.get(pos)), "As you last saw it.")
        pages.append(Page(capital(thing.name), lines))
    return [*pages, _ground(scene, thief, pos, in_sight)]


def _creature(scene: Scene, thief: Thief, creature: Creature, seen: bool) -> Page:
    shown = figure(scene, thief, creature)
    creature = creature if creature.master == thief.id else masks.in_costume(creature)
    kind = CREATURES[creature.kind]
    lines = [f"{capital(shown.doing)}, facing {COMPASS[shown.facing]}."]
    if shown.suspicion and creature.state != "chasing":
        lines.append(f"Suspicion {shown.suspicion} of {minds.MINDS.grace_turns}.")
    if thief.memory.studied.get(creature.id, 0) >= gaze.SENSES.study_turns and creature.patrol:
        lines.append(f"Walks a round of {len(creature.patrol)} turns.")
    if not seen:
        return Page(f"{capital(creature.name)}, heard", tuple(lines))
    lines.append(f"HP {creature.hp}/{creature.max_hp}. {_pockets(thief, creature)}")
    if creature.steals and not creature.master:
        lines += _thieving(scene, thief, creature)
    elif kind.dialogue == "fairy" and not creature.spoken_to:
        lines.append("Talk to her, and she destroys one thing of yours and starts to steal.")
    if creature.kind != FELLOW and not creature.master:
        lines.append(threats.of_creature(scene, thief, creature))
        lines += _senses(kind)
    if kind.mind != "simple":
        lines.append(
            "Smart: it warns its fellows of a trick." if kind.mind == "smart" else "Mindless."
        )
    if kind.greedy and creature.hostile:
        lines.append(f"Takes a bribe worth {minds.least_bribe(creature)}.")
    lines += [f"{capital(effect)}: {turns}." for effect, turns in creature.effects.items()]
    if creature.id in thief.memory.lore:
        lines.append(lore_of(creature))
    lines.append(kind.about)
    return Page(f"{capital(creature.name)}, level {creature.level}", tuple(lines))


def _pockets(thief: Thief, creature: Creature) -> str:
    if CREATURES[creature.kind].city_watch:
        return "Cannot be robbed."
    if not creature.holds:
        return "Holds nothing."
    chance = talents.pocket_check(thief, creature.level).chance()
    keys = [item_name(item) for item in creature.holds if ITEMS[item.kind].category == "key"]
    return f"Holds {listed(keys) or 'something'}: {percent(chance)} to lift a thing."


def _senses(kind: CreatureKind) -> list[str]:
    traits = {
        _EYES[kind.eyes]: kind.eyes != "ordinary",
        f"Smells you within {kind.smells}, hidden or not.": kind.smells,
        f"Hears a noise from {kind.ears} further off.": kind.ears > 0,
        "Deaf.": kind.ears < 0,
        "No disguise deceives it.": kind.discerning,
        "Raises the alarm if it spots you.": kind.raises_alarm,
        "Cannot leave its place.": kind.rooted,
        "Moves without a sound.": kind.silent,
    }
    return [text for text, holds in traits.items() if holds]


def _thieving(scene: Scene, thief: Thief, creature: Creature) -> list[str]:
    theft = thievery.theft_from(creature, thief)
    at_risk = [item for slot, item in enumerate(thief.slots()) if slot in theft.odds()]
    if not at_risk or stats.has_sanctuary(scene.site, thief):
        return ["A thief, but nothing of yours is at risk."]
    pulses = stats.TURN / (TICK * CREATURES[creature.kind].interval)
    each = f", {percent(theft.chance() / len(at_risk))} each" * (len(at_risk) > 1)
    goods = listed([item_name(item) for item in at_risk], "or")
    return [
        f"Steals on {percent(theft.chance())} of its moves beside you ({pulses:.2g} a turn): "
        f"{goods}{each}.",
        "Your pack and purse are safe. Oddly, lower Dex grips better.",
    ]


def _body(body: Body) -> Page:
    waking = [f"Comes round in {body.wakes_in} turns."] if body.wakes_in else []
    return Page(capital(body_name(body)), (*waking, "Whoever sees it will raise the alarm."))


def _feature(scene: Scene, pos: Pos) -> Page:
    feature = scene.site.features[pos]
    lines = signpost(scene.site, feature)
    if lock := doors.lock_at(scene.site, pos):
        sort = "Jammed lock" if lock.jammed else "Padlock" if lock.padlock else "Lock"
        lines.append(f"{sort}: difficulty {lock.difficulty}, complexity {lock.complexity}.")
        lines.append(f"A slip {THREATS[lock.penalty]}.")
        if lock.key:
            either = ", or a combination" if lock.combination else ""
            lines.append(f"It takes {indefinite(ITEMS[lock.key].name)}{either}.")
    if bolt := doors.bolt_at(scene.site, pos):
        lines.append(f"Bolted on its {COMPASS[bolt]} side.")
    kind = FEATURES[feature.kind]
    return Page(capital(kind.name), (*lines, kind.about))


def _ground(scene: Scene, thief: Thief, pos: Pos, in_sight: bool) -> Page:
    site = scene.site
    ground, room = TERRAIN[site.terrain[pos[1]][pos[0]]], site.room_at(pos)
    lines = [ground.about] if ground.about else []
    if not ground.solid:
        if in_sight:
            lines.append("Lit." if pos in scene.geometry.lit else "In shadow.")
        if site.is_warded(pos):
            lines.append("Warded against Recall and Probability Travel.")
        if room and room.secure:
            lines.append("Secure: even the servants stay out.")
        elif site.welcome and site.is_private(pos):
            lines.append("Private.")
        if watchers := gaze.witnesses(scene, thief, pos):
            lines.append(f"Watched by {all_of(watchers)}.")
    return Page(
        capital(room.name if room and ground.name == "floor" else ground.name), tuple(lines)
    )
