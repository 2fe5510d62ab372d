"""What those who are hunting a thief could do, told as consequences."""

from msgspec.structs import replace

from cutpurse.content.creatures import CREATURES
from cutpurse.engine import gaze, harm, minds, stats
from cutpurse.engine.naming import the
from cutpurse.engine.plans import pulses_within
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance
from cutpurse.rules.melee import Blow, Round
from cutpurse.words import capital, counted, listed, percent
from cutpurse.world.actors import Creature, Thief

# The work of exact odds multiplies with each sort of blow, and a view cannot wait for minutes.
MOST_BLOWS, MOST_MIXED_BLOWS = 60, 12


def of_standing(scene: Scene, thief: Thief, turns: int, busy: int) -> str:
    """A warning, if staying here for so long could be the end: every pulse of every pursuer.

    For the first `busy` of the turns the thief has no hand free to block with.
    """
    pursuers = [c for c in scene.site.creatures.values() if c.state == "chasing"]
    rounds = [(c, count) for c in pursuers if (count := _rounds(c, thief, turns)) > 0]
    if not rounds or stats.has_sanctuary(scene.site, thief):
        return ""
    watching = {watcher.id for watcher in gaze.witnesses(scene, thief, thief.pos)}
    attackers = [(c, n) for c, n in rounds if c.id in watching and CREATURES[c.kind].strikes]
    blows: tuple[Blow, ...] = ()
    for attacker, count in attackers:  # HP only fall, so the order of blows changes nothing
        unblocked = max(0, _rounds(attacker, thief, busy)) if busy else 0
        blows += harm.round_against(attacker, replace(thief, blocks=[])).blows * unblocked
        blows += harm.round_against(attacker, thief).blows * (count - unblocked)
    if not _could_kill(blows, thief.hp):
        return ""
    counted_out, blows = len(worst := _countable(blows)) < len(blows), worst
    if not (fatal := Round(blows, stats.vitals(thief)).chance()):
        return ""
    closing = any(distance(attacker.pos, thief.pos) > 1 for attacker, _ in attackers)
    who = listed([the(attacker) for attacker, _ in attackers])
    odds = f"{'at least ' * counted_out}{'~' * closing}{percent(fatal)}"
    ends = {"arrest" if harm.subdues(attacker, thief) else "kill" for attacker, _ in attackers}
    return f"{capital(who)} will {' or '.join(sorted(ends))} you {odds} of the time."


def turns_until_struck(scene: Scene, thief: Thief, most: int) -> int:
    """The first turn on which a pursuer can strike, or the last of so many."""
    pursuers = [c for c in scene.site.creatures.values() if c.state == "chasing"]
    armed = [c for c in pursuers if CREATURES[c.kind].strikes]
    return min((t for c in armed for t in range(1, most) if _rounds(c, thief, t) > 0), default=most)


def of_creature(scene: Scene, thief: Thief, creature: Creature) -> str:
    """What a look says of its blows."""
    if minds.is_timid(creature):
        return "Would scream and run."
    blows = harm.round_against(creature, thief).blows
    if not blows:
        return "Its blows do no harm."
    if stats.has_sanctuary(scene.site, thief):
        return "It cannot touch you in sanctuary."
    if creature.state == "chasing":
        blows *= max(1, _rounds(creature, thief, 1))
    fatal, first = Round(blows, stats.vitals(thief)).chance(), blows[0]
    end = "Arrests" if harm.subdues(creature, thief) else "Kills"
    verdict = f"{end} you this round {percent(fatal)} of the time"
    least, most = min(first.damage.odds()), max(first.damage.odds())
    damage = f"{least}-{most}" if least < most else str(most)
    hits = f"{percent(first.strike.chance())} to hit for {damage}{' and drain' * bool(first.drain)}"
    return f"{verdict}: {counted(len(blows), 'blow')}, {first.strike.place}, {hits}."


def _could_kill(blows: tuple[Blow, ...], hp: int) -> bool:
    """A quick test, which spares most views the exact odds."""
    return any(blow.drain for blow in blows) or sum(max(b.damage.odds()) for b in blows) >= hp


def _countable(blows: tuple[Blow, ...]) -> tuple[Blow, ...]:
    """The worst of them, if there are too many to count."""
    mixed = len({blow.damage for blow in blows}) > 1 or any(blow.drain for blow in blows)
    if len(blows) <= (most := MOST_MIXED_BLOWS if mixed else MOST_BLOWS):
        return blows
    harms = {blow: (blow.drain, max(blow.damage.odds())) for blow in set(blows)}
    return tuple(sorted(blows, key=harms.__getitem__, reverse=True)[:most])


def _rounds(pursuer: Creature, thief: Thief, turns: int) -> int:
    """Each pulse is a step until it is beside the thief, and then a round of blows."""
    return pulses_within(pursuer, turns) - (distance(pursuer.pos, thief.pos) - 1)
