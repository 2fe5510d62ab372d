"""How a watcher's mind changes. Every change is announced."""

from cutpurse.content.creatures import CREATURES, REMARKS, Occasion
from cutpurse.content.tuning import TUNING
from cutpurse.engine.alarm import raise_alarm
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance, heading
from cutpurse.messages.view import State
from cutpurse.world.actors import Creature, Stance, Thief

MINDS = TUNING.minds
GLANCE = MINDS.fade_turns  # suspicion from one turn in view; one point fades in a turn
CERTAIN = MINDS.grace_turns * GLANCE


class Remarked(Event):
    says = "{remark}"
    tone = "speech"
    who: str
    state: str
    remark: str


class Spotted(Event):
    says = "{remark}"
    tone = "bad"
    who: str
    remark: str


class TurnedHostile(Event):
    says = "{who} turns on you!"
    tone = "bad"
    who: str


def remark(scene: Scene, creature: Creature, occasion: Occasion) -> None:
    line = _line(scene, creature, occasion)
    scene.show(creature.pos, Remarked(creature.name, creature.state, line), TUNING.senses.voices)


def become(
    scene: Scene, creature: Creature, state: State, occasion: Occasion, goal: Pos | None = None
) -> None:
    _enter(creature, state, goal)
    remark(scene, creature, occasion)


def observe(scene: Scene, watcher: Creature, thief: Thief, red_handed: bool) -> None:
    """The watcher has had the thief in view this turn, and does not like it."""
    hunting = watcher.state in ("chasing", "fleeing") or CREATURES[watcher.kind].hostile
    watcher.suspicion = min(CERTAIN, watcher.suspicion + GLANCE)
    if red_handed or hunting or watcher.suspicion == CERTAIN:
        _spot(scene, watcher, thief)
    elif watcher.state == "calm":
        become(scene, watcher, "suspicious", "glimpse", thief.pos)
    else:
        _enter(watcher, watcher.state, thief.pos)


def provoke(scene: Scene, creature: Creature, thief: Thief) -> None:
    """The thief has done something to this creature that it cannot overlook."""
    creature.effects.pop("slumber", None)
    creature.master = None
    if not creature.hostile:
        creature.hostile = True
        scene.tell(thief, TurnedHostile(the(creature)))
    if is_routed(creature):
        creature.quarry = thief.id
        _enter(creature, "fleeing", thief.pos)
    elif creature.state != "fleeing":
        creature.facing = heading(creature.pos, thief.pos)
        pursue(creature, thief)


def is_routed(creature: Creature) -> bool:
    """It will run whenever it is awake and has anyone to run from."""
    return creature.retreating or "afraid" in creature.effects


def put_to_flight(scene: Scene, creature: Creature, thief: Thief | None) -> None:
    creature.quarry = thief.id if thief else creature.quarry
    creature.plan = []  # it does not go on with what it meant to do
    become(scene, creature, "fleeing", "flees", thief.pos if thief else creature.pos)


def pacify(creature: Creature) -> None:
    creature.hostile = creature.cried_out = False
    creature.quarry, creature.suspicion, creature.plan = None, 0, []
    if creature.state not in ("fleeing", "asleep"):
        _enter(creature, "calm", None)
        creature.post = Stance(creature.pos, creature.facing)


def pursue(creature: Creature, thief: Thief) -> None:
    creature.quarry, creature.suspicion = thief.id, CERTAIN
    _enter(creature, "chasing", thief.pos)


def brood(scene: Scene, creature: Creature) -> None:
    """A turn passes in which the creature has nobody in view."""
    creature.patience -= creature.patience > 0
    arrived = creature.goal is None or distance(creature.pos, creature.goal) <= 1
    match creature.state:
        case "calm" | "asleep":
            creature.suspicion -= creature.suspicion > 0
            if creature.sleeps:
                _doze(scene, creature)
        case "suspicious":
            creature.suspicion -= creature.suspicion > 0
            if arrived or not creature.patience:
                become(scene, creature, "searching", "search", creature.goal)
        case "chasing" if creature.pos == creature.goal or not creature.patience:
            _lose(scene, creature)
        case "chasing" if arrived and not scene.geometry.can_tread(creature.goal or (0, 0), True):
            _lose(scene, creature)
        case "fleeing" if is_routed(creature):
            thief = scene.site.thieves.get(creature.quarry or "")
            if thief and creature.pos in scene.sight(thief):
                creature.goal = thief.pos
        case "searching" | "fleeing" if not creature.patience:
            creature.cried_out = False
            creature.suspicion = min(creature.suspicion, GLANCE)
            become(scene, creature, "calm", "stays-wary" if creature.wary else "settles")


def _lose(scene: Scene, creature: Creature) -> None:
    creature.wary = True
    if CREATURES[creature.kind].role == "guard":  # word of a thief goes round the whole guard
        for colleague in scene.creatures():
            colleague.wary |= CREATURES[colleague.kind].role == "guard"
    become(scene, creature, "searching", "lost", creature.goal)


def _doze(scene: Scene, creature: Creature) -> None:
    abed = creature.post and creature.pos == creature.post.pos
    if abed and creature.state == "calm" and not creature.wary:
        become(scene, creature, "asleep", "sleeps")


def _spot(scene: Scene, watcher: Creature, thief: Thief) -> None:
    kind = CREATURES[watcher.kind]
    watcher.wary = True
    timid = is_timid(watcher)
    if watcher.state == "fleeing" or timid or is_routed(watcher):
        watcher.quarry = thief.id
        if watcher.state != "fleeing":
            _enter(watcher, "fleeing", thief.pos)
    else:
        pursue(watcher, thief)
    if not watcher.cried_out:
        watcher.cried_out = True
        thief.tally.spotted += 1
        cowed = f"{the(watcher)} has had a good look at you."  # and is in no state to bluster
        line = cowed if is_routed(watcher) else _line(scene, watcher, "spotted")
        scene.tell(thief, Spotted(watcher.name, line))
        scene.shock(thief, "You have been spotted.")
        if kind.role != "monster":
            scene.sound(watcher.pos, TUNING.noise.shout, urgent=True)
        if kind.raises_alarm:
            raise_alarm(scene, watcher.pos)


def _enter(creature: Creature, state: State, goal: Pos | None) -> None:
    creature.state, creature.goal = state, goal
    spans = {"searching": MINDS.search_turns, "fleeing": MINDS.flight_turns}
    creature.patience = spans.get(state, MINDS.errand_turns)


def _line(scene: Scene, creature: Creature, occasion: Occasion) -> str:
    lines = REMARKS[CREATURES[creature.kind].voice].get(occasion) or REMARKS["mute"][occasion]
    # Chosen without the dice, so that rewording a remark never changes a game.
    return lines[(scene.site.turn + sum(creature.pos)) % len(lines)].format(who=the(creature))


def is_timid(creature: Creature) -> bool:
    """It screams and runs where another would give chase."""
    return CREATURES[creature.kind].role == "civilian" and not creature.hostile


def least_bribe(creature: Creature) -> int:
    return TUNING.health.bribe_per_level * creature.level
