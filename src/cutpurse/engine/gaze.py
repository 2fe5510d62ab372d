"""Who will see which squares. The tint on the map and the watchers' eyes both come from here."""

from functools import cache, lru_cache

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING, Reach
from cutpurse.engine import disguise, masks, stats
from cutpurse.engine.geometry import Exposure
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, Rect, distance, step
from cutpurse.messages.view import Concern, Senses
from cutpurse.world.actors import Creature, Stance, Thief

Tint = dict[str, frozenset[Pos]]  # by watcher
NOWHERE: frozenset[Pos] = frozenset()
SENSES = TUNING.senses


def sweep(
    scene: Scene, watcher: Creature, stance: Stance, exposure: Exposure = "normal"
) -> frozenset[Pos]:
    """The squares on which this watcher, standing so, would see a thief."""
    if watcher.state == "asleep":
        return NOWHERE
    kind, hunting = CREATURES[watcher.kind], watcher.state in ("searching", "chasing")
    reach = _reach(kind.eyes, hunting or watcher.wary)
    facing = None if watcher.state == "chasing" or kind.eyes == "all-round" else stance.facing
    return scene.geometry.sweep(stance.pos, facing, reach, exposure, hunting, kind.smells)


def senses_of(watcher: Creature) -> Senses:
    """What `sweep` goes by, when the watcher is awake."""
    kind = CREATURES[watcher.kind]
    reach = _reach(kind.eyes, watcher.state in ("searching", "chasing") or watcher.wary)
    all_round = watcher.state == "chasing" or kind.eyes == "all-round"
    return Senses(reach.light, reach.shadow, kind.smells, all_round)


def concern(watcher: Creature, thief: Thief) -> Concern:
    if _overlooks(watcher, thief):
        return "nothing"
    if _bears_a_grudge(watcher, thief):
        return "you"
    return "trespass" if keeps_the_peace(watcher) else "nothing"


@cache
def _reach(eyes: str, alert: bool) -> Reach:
    usual = SENSES.alert if alert else SENSES.calm
    match eyes:
        case "dim" | "all-round":
            return Reach((usual.light + 1) // 2, usual.shadow // 2)
        case "night":
            return Reach(usual.light, usual.light)
        case "none":
            return Reach(0, 0)
    return usual


def gaze_on(scene: Scene, watcher: Creature, stance: Stance, thief: Thief) -> frozenset[Pos]:
    """The squares on which this watcher, standing so, would find this thief."""
    if watcher.master == thief.id:
        return NOWHERE
    exposure = stats.exposure(thief)
    if "invisible" not in thief.effects or exposure == "lit" or watcher.state == "asleep":
        return sweep(scene, watcher, stance, exposure)
    nose = CREATURES[watcher.kind].smells
    smelt = scene.geometry.sweep(stance.pos, None, _reach("none", False), "lit", False, nose)
    return smelt | {step(stance.pos, stance.facing)}  # and whatever it would bump into


def sees(scene: Scene, watcher: Creature, thief: Thief) -> bool:
    if distance(watcher.pos, thief.pos) > SENSES.alert.light:
        return False
    return thief.pos in gaze_on(scene, watcher, Stance(watcher.pos, watcher.facing), thief)


def is_visible(scene: Scene, thief: Thief, creature: Creature) -> bool:
    if "sensing" in thief.effects and distance(thief.pos, creature.pos) <= SENSES.thief_sight:
        return creature.pos in scene.site.floor_at(thief.pos)
    unseen = CREATURES[creature.kind].invisible or "invisible" in creature.effects
    return creature.pos in scene.sight(thief) and (not unseen or creature.master == thief.id)


def known_to(scene: Scene, thief: Thief) -> list[Creature]:
    """Everyone whom the thief sees or hears, and every thief who passes for such a one."""
    if scene.beholder and scene.beholder[0] is thief:
        return scene.beholder[1]
    revealed, sight, sensing = thief.memory.revealed, scene.sight(thief), "sensing" in thief.effects
    left, top, right, bottom = _earshot(scene.site.floor_at(thief.pos), thief.pos)
    known = []
    for creature in masks.bystanders(scene, thief):
        x, y = pos = creature.pos
        if (
            (left <= x < right and top <= y < bottom and _is_afoot(creature))
            or ((sensing or pos in sight) and is_visible(scene, thief, creature))
            or creature.id in revealed
        ):
            known.append(creature)
    return known


def tint(scene: Scene, thief: Thief, known: list[Creature] | None = None) -> Tint:
    """What each known watcher will sweep in the coming turn. Nobody notices a thief elsewhere."""
    known = known_to(scene, thief) if known is None else known
    return {watcher.id: _promised(scene, watcher, thief) for watcher in known}


def watched(scene: Scene, thief: Thief, known: list[Creature] | None = None) -> frozenset[Pos]:
    """The part of the tint on which merely being seen would matter."""
    site, squares = scene.site, set[Pos]()
    for watcher in known_to(scene, thief) if known is None else known:
        if _overlooks(watcher, thief):
            continue
        cone = _promised(scene, watcher, thief)
        if _bears_a_grudge(watcher, thief):
            squares |= cone
        elif keeps_the_peace(watcher):
            private = cone & scene.geometry.private if site.welcome else cone
            if disguise.worn_by(thief):
                private = frozenset(p for p in private if _trespasses(scene, watcher, thief, p))
            squares |= private
    return frozenset(squares)


def witnesses(
    scene: Scene, thief: Thief, pos: Pos, known: list[Creature] | None = None
) -> list[Creature]:
    """Known watchers who will sweep this square in the coming turn."""
    known = known_to(scene, thief) if known is None else known
    return [w for w in known if w.state != "asleep" and pos in _promised(scene, w, thief)]


def objects(scene: Scene, watcher: Creature, thief: Thief, pos: Pos) -> bool:
    """Whether merely seeing the thief on this square is enough to rouse the watcher."""
    if _overlooks(watcher, thief):
        return False
    intrudes = keeps_the_peace(watcher) and _trespasses(scene, watcher, thief, pos)
    return intrudes or _bears_a_grudge(watcher, thief)


def minds_crime(watcher: Creature, thief: Thief) -> bool:
    return keeps_the_peace(watcher) and not _overlooks(watcher, thief)


def keeps_the_peace(watcher: Creature) -> bool:
    """Monsters care nothing for trespass, theft or drawn steel."""
    return CREATURES[watcher.kind].role != "monster"


def patrol_due(scene: Scene, thief: Thief) -> tuple[int, Creature] | None:
    """The turns until a patrol whose timing the thief knows will see the thief's square."""
    due = [
        (turns, watcher)
        for watcher in scene.creatures()
        if thief.memory.studied.get(watcher.id, 0) >= SENSES.study_turns
        and (turns := turns_until_seen(scene, watcher, thief.pos, thief))
    ]
    return min(due, key=lambda pair: pair[0], default=None)


def turns_until_seen(
    scene: Scene,
    watcher: Creature,
    pos: Pos,
    thief: Thief | None = None,
    horizon: int | None = None,
) -> int | None:
    if watcher.state != "calm":
        return None
    loop = watcher.patrol
    for ahead in range(min(len(loop), horizon or len(loop))):
        stance = loop[(watcher.beat + ahead) % len(loop)]
        near = distance(stance.pos, pos) <= SENSES.alert.light
        if near and pos in (
            gaze_on(scene, watcher, stance, thief) if thief else sweep(scene, watcher, stance)
        ):
            return ahead + 1
    return None


def _promised(scene: Scene, watcher: Creature, thief: Thief) -> frozenset[Pos]:
    if len(coming := stances(watcher)) == 1:
        return gaze_on(scene, watcher, coming[0], thief)
    return NOWHERE.union(*[gaze_on(scene, watcher, stance, thief) for stance in coming])


def _trespasses(scene: Scene, watcher: Creature, thief: Thief, pos: Pos) -> bool:
    if not scene.site.is_private(pos):
        return False
    return CREATURES[watcher.kind].discerning or not disguise.passes(scene.site, thief, pos)


def _overlooks(watcher: Creature, thief: Thief) -> bool:
    """A pet, a fooled friend, or a monster that takes the thief for one of its own."""
    if thief.id in (watcher.master, watcher.friend):
        return True
    kind = CREATURES[watcher.kind]
    fooled = kind.mind != "mindless" and not kind.discerning and watcher.quarry != thief.id
    return fooled and not keeps_the_peace(watcher) and disguise.resembles(thief, watcher)


def _bears_a_grudge(watcher: Creature, thief: Thief) -> bool:
    if watcher.retreating and watcher.cried_out and watcher.state == "fleeing":
        return False  # it has said all that it will, and only wants to be left alone
    if watcher.hostile or watcher.quarry == thief.id:
        return True
    armed = stats.is_armed(thief) and not disguise.excuses(thief, "armed")
    dragging = bool(thief.dragging) and not disguise.excuses(thief, "drag")
    return keeps_the_peace(watcher) and (armed or dragging)


def is_walking(creature: Creature) -> bool:
    return any(stance.pos != creature.pos for stance in creature.plan)


def stances(watcher: Creature) -> list[Stance]:
    if watcher.plan and watcher.state != "chasing":  # who may stand and strike instead
        return watcher.plan
    return [Stance(watcher.pos, watcher.facing), *watcher.plan]


@lru_cache(maxsize=64)
def _earshot(floor: Rect, pos: Pos) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of where footsteps are heard from here."""
    near = floor.overlap(Rect(*pos, 1, 1).grown(SENSES.footsteps))
    return near.x, near.y, near.x + near.width, near.y + near.height


def _is_afoot(creature: Creature) -> bool:
    if creature.state == "asleep" or CREATURES[creature.kind].silent:
        return False
    return creature.state != "calm" or bool(creature.patrol)
