"""One thief's view of a site."""

from functools import lru_cache
from math import ceil
from typing import Literal

from cutpurse.content.creatures import CREATURES, FELLOW
from cutpurse.content.items import ITEMS, QUALITIES
from cutpurse.content.scenery import FEATURES, TERRAIN
from cutpurse.engine import disguise, gaze, inventory, masks, minds, offers, score, stats
from cutpurse.engine.geometry import Interior
from cutpurse.engine.naming import is_disguised, item_about, item_name
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.messages.view import Effect, Figure, Holding, Self, View
from cutpurse.words import capital, counted, listed
from cutpurse.world.actors import WHOLE_MIND, Creature, Losses, Thief
from cutpurse.world.things import IDENTIFIED, KNOWN, Item


def view_of(scene: Scene, thief: Thief) -> View:
    known = gaze.known_to(scene, thief)
    scene.beholder = thief, known  # or each offer would work it out again
    try:
        return _view(scene, thief, known)
    finally:
        scene.beholder = None


def _view(scene: Scene, thief: Thief, known: list[Creature]) -> View:
    site, sight = scene.site, scene.sight(thief)
    swept = gaze.NOWHERE.union(*gaze.tint(scene, thief, known).values())
    watched = gaze.watched(scene, thief, known)
    # In order of place, so that the order of the list gives no disguise away.
    company = sorted([*known, *masks.fellows(scene, thief)], key=lambda creature: creature.pos)
    room = site.room_at(thief.pos)
    return View(
        turn=site.turn,
        site=site.name,
        seed=site.seed,
        room=room.name if room else "",
        goal=site.goal,
        dawn_in=None if site.dawn is None else site.dawn - site.turn,
        alarm=site.alarm,
        masonry=site.masonry,
        grace=minds.MINDS.grace_turns,
        floor=site.floor_at(thief.pos),
        terrain=tuple(thief.memory.terrain),
        visible=sight,
        lit=_lit_part(sight, scene.geometry.lit),
        watched=watched,
        observed=swept - watched,
        trails=frozenset(
            stance.pos
            for id in thief.memory.tracked
            if id in site.creatures
            for stance in site.creatures[id].patrol
        ),
        things=tuple(thief.memory.things.values()),
        figures=tuple(figure(scene, thief, creature) for creature in company),
        me=_self(scene, thief, known, watched),
        offers=offers.offers(scene, thief),
        question=offers.question(scene, thief),
        ending=score.ending(site, thief),
        rooms=_known_rooms(scene, thief),
        kind=site.kind,
    )


@lru_cache(maxsize=64)
def _lit_part(sight: frozenset[Pos], lit: frozenset[Pos]) -> frozenset[Pos]:
    return sight & lit


def _known_rooms(scene: Scene, thief: Thief) -> tuple[str, ...]:
    return _rooms_glimpsed(scene.geometry.interiors, tuple(thief.memory.terrain))


@lru_cache(maxsize=16)
def _rooms_glimpsed(interiors: tuple[Interior, ...], terrain: tuple[str, ...]) -> tuple[str, ...]:
    names = {}
    for name, left, top, right, bottom in interiors:
        for row in terrain[top:bottom]:
            if row[left:right].strip(" #"):
                names[name] = True
                break
    return tuple(names)


def figure(scene: Scene, thief: Thief, creature: Creature) -> Figure:
    seeming = masks.in_costume(creature)
    creature = creature if creature.master == thief.id else seeming
    fooled = creature.friend == thief.id
    kind, name = CREATURES[seeming.kind], seeming.name
    if "hallucinating" in thief.effects:  # where it is and where it looks stay true
        kind = list(CREATURES.values())[(scene.site.turn + sum(creature.pos)) % len(CREATURES)]
        name = kind.name
    return Figure(
        at=creature.pos,
        glyph=kind.glyph,
        colour=kind.colour,
        name=name,
        state=creature.state,
        doing=_doing(scene, thief, creature),
        facing=creature.plan[-1].facing if creature.plan else creature.facing,
        seen=gaze.is_visible(scene, thief, creature),
        suspicion=ceil(creature.suspicion / minds.GLANCE),
        walking=gaze.is_walking(creature),
        senses=gaze.senses_of(creature),
        minds=gaze.concern(creature, thief),
        sway="friend" if fooled else "confused" if "confused" in creature.effects else "",
    )


def holdings(thief: Thief) -> list[Holding]:
    return [
        Holding(
            handle,
            item_name(item),
            *ITEMS[item.kind].looks,
            inventory.place_of(thief, item),
            _about(item),
            _verbs(thief, item),
            score.price(item, guessing=True),
            item.prize,
        )
        for handle, item in inventory.handles(thief).items()
    ]


def _about(item: Item) -> str:
    kind, value = ITEMS[item.kind], score.price(item, guessing=True)
    if is_disguised(item):
        return item_about(item)
    facts = [
        kind.about,
        f"1-{kind.weapon.die} damage." if kind.weapon else "",
        f"{counted(kind.charges - item.spent, 'charge')} left." if kind.charges else "",
        f"{QUALITIES.powers[item.power].about}." if item.power and item.insight == KNOWN else "",
        "It may have hidden powers." if item.insight == IDENTIFIED and kind.varies else "",
        f"{'Might fetch' if item.insight < IDENTIFIED else 'Fetches'} {value}."
        if kind.value
        else "",
    ]
    return " ".join(filter(None, facts))


def _verbs(thief: Thief, item: Item) -> tuple[str, ...]:
    kind, place = ITEMS[item.kind], inventory.place_of(thief, item)
    suits = {
        "activate": kind.pick is not None,
        "read": kind.category in ("text", "scroll"),
        "coat": bool(kind.weapon and kind.weapon.blade and "poisoning" in thief.talents),
        "study": item.insight < KNOWN,
        "zap": kind.category == "rod",
        "drink": kind.category == "potion",
        "eat": kind.category == "food",
        "wield": kind.weapon is not None and place != "wielded",
        "wear": kind.category == "garment" and place != "worn",
        "ready": place != "belt",
        "stow": place != "pack",
        "throw": True,
        "give": True,
        "drop": True,
    }
    return tuple(verb for verb, wanted in suits.items() if wanted)


def _doing(scene: Scene, thief: Thief, creature: Creature) -> str:
    if creature.kind == FELLOW:
        return masks.standing(scene.site.thieves[creature.id], thief)
    if creature.master == thief.id:
        return f"yours, told to {creature.order}"
    for effect in ("fooled", "confused", "afraid", "hasted"):
        if effect in creature.effects:
            state = f", {creature.state}" * (effect in ("confused", "hasted"))
            return f"{effect} {creature.effects[effect]}{state}"
    if creature.state != "calm":
        return creature.state
    if creature.hostile and gaze.concern(creature, thief) == "nothing":
        return "takes you for kin"
    mood = "hostile" if creature.hostile else "wary" if creature.wary else "calm"
    return f"{mood}, {'walking' if gaze.is_walking(creature) else 'still'}"


def _self(scene: Scene, thief: Thief, known: list[Creature], watched: frozenset[Pos]) -> Self:
    form = disguise.worn_by(thief)
    return Self(
        at=thief.pos,
        glyph="@",
        colour=CREATURES[form.looks].colour if form and form.looks else "white",
        title=f"{capital(form.name if form else thief.specialist)} {thief.level}",
        hp=thief.hp,
        max_hp=thief.max_hp,
        mana=thief.mana,
        max_mana=thief.max_mana,
        skill_points=thief.skill_points,
        cash=thief.cash,
        loot=score.loot(thief),
        loot_is_guess=score.is_guesswork(thief),
        has_prize=score.has_prize(thief),
        cover=_cover(scene, thief, watched),
        standing=_standing(scene, thief, known, watched),
        effects=_effects(scene, thief),
    )


def _effects(scene: Scene, thief: Thief) -> tuple[Effect, ...]:
    effects = [Effect(name.replace("-", " "), turns) for name, turns in thief.effects.items()]
    if stats.has_sanctuary(scene.site, thief):
        effects.append(Effect("sanctuary", scene.site.sanctuaries.get(thief.pos)))
    states = (
        stats.is_armed(thief) and "armed",
        stats.blocks(thief) and f"blocking {listed(thief.blocks)}",
        thief.projecting and "projecting",
        stats.is_hungry(thief) and "hungry",
        thief.sanity < WHOLE_MIND and f"sanity {thief.sanity}",
        thief.dragging and "dragging a body",
        thief.drained != Losses() and "drained",
    )
    return (*effects, *[Effect(str(name), None) for name in states if name])


def _cover(scene: Scene, thief: Thief, watched: frozenset[Pos]) -> str:
    if stats.is_invisible(thief):
        return "Invisible"
    if scene.geometry.hides(thief.pos) and thief.pos not in watched:
        feature = scene.site.features.get(thief.pos)
        ground = TERRAIN[scene.site.terrain[thief.pos[1]][thief.pos[0]]]
        return f"Hidden ({FEATURES[feature.kind].name if feature else ground.name})"
    return "In the light" if stats.is_lit(scene, thief) else "In shadow"


def _standing(
    scene: Scene, thief: Thief, known: list[Creature], watched: frozenset[Pos]
) -> Literal["unseen", "welcome", "watched", "suspected", "hunted"]:
    if any(c.hunts(thief) for c in known):
        return "hunted"
    if thief.pos in watched:
        return "watched"
    if any(c.state in ("suspicious", "searching") for c in known):
        return "suspected"
    at_home = not scene.site.is_private(thief.pos) or disguise.passes(scene.site, thief, thief.pos)
    return "welcome" if at_home else "unseen"
