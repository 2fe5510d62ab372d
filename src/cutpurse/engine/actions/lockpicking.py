"""Picking a lock, a minute at a time, after the Cataclysm proposal."""

from fractions import Fraction

from cutpurse.content.items import ITEMS
from cutpurse.content.tuning import TUNING
from cutpurse.engine import doors, gaze, growth, stats
from cutpurse.engine.act import Act, Preview
from cutpurse.engine.actions.opening import hindrance, rifle
from cutpurse.engine.aiming import AtFeature
from cutpurse.engine.event import Event, Refusal
from cutpurse.engine.naming import feature_name
from cutpurse.engine.penalties import THREATS, spring
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.rules.locks import LockAction, LockAttempt, Tool
from cutpurse.words import percent
from cutpurse.world.actors import Task, Thief
from cutpurse.world.things import Feature, Lock

POINTS = TUNING.locks.action_points
MILESTONES = (10, 20, 30)


class LockWorked(Event):
    says = "{feel}: {progress} of {complexity}."
    feel: str
    check: int
    progress: int
    complexity: int
    experience: int


class LockOpened(Event):
    says = "The lock of the {feature} gives."
    tone = "good"
    feature: str
    experience: int


class LockFailed(Event):
    says = "The pick slips, and the pins fall back."
    tone = "alert"
    feature: str
    check: int


class Pick(AtFeature, frozen=True):
    """Pick a lock with the best pick on your belt."""

    verb = "pick"

    @classmethod
    def suits(cls, scene: Scene, thief: Thief, pos: Pos, feature: Feature) -> bool:
        return bool(doors.lock_at(scene.site, pos) and hindrance(scene, thief, pos))

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        pos, lock = self._lock(scene, thief)
        name = feature_name(scene.site.features[pos])
        skill = thief.skills.get("lockpicking", 0)
        action = LockAction(thief.attributes.dexterity, skill, lock.difficulty, _best_tool(thief))
        if action.hopeless:
            best, needed = action.checks[-1], lock.difficulty + 1
            raise Refusal(
                f"That lock is beyond you: it takes a check of {needed}; your best is {best}."
            )

        def perform(task: Task) -> bool:
            gain = action.resolve(scene.dice)
            check = gain + lock.difficulty
            scene.record(thief, "lock action", float(action.chance(_holds)), _holds(gain))
            if not _holds(gain):
                scene.tell(thief, LockFailed(name, check))
                scene.sound(pos, TUNING.noise.slip)
                spring(scene, thief, pos, lock)
                return False
            task.progress += gain
            feel = "A pin sets" if gain else "Nothing moves"
            lesson = growth.learn_from_action(thief, lock)
            scene.tell(thief, LockWorked(feel, check, task.progress, lock.complexity, lesson))
            if task.progress < lock.complexity:
                return True
            scene.tell(thief, LockOpened(name, growth.learn_from_opening(thief, lock)))
            doors.set_open(scene, pos, True)
            rifle(scene, thief, pos)
            return False

        return Act(
            label="pick",
            perform=perform,
            points=POINTS,
            crime="furtive",
            asks=True,
            preview=lambda: _preview(scene, thief, action, lock),
        )

    def _lock(self, scene: Scene, thief: Thief) -> tuple[Pos, Lock]:
        site, pos = scene.site, self.target(thief)
        if pos not in site.features:
            raise Refusal("There is nothing there with a lock.")
        lock, bolt = doors.lock_at(site, pos), doors.bolt_at(site, pos)
        bolted = bolt and not doors.is_on_side(pos, bolt, thief.pos)
        out_of_reach = lock and lock.padlock and doors.is_on_side(pos, lock.inside, thief.pos)
        if bolted or out_of_reach or (lock and lock.jammed):
            raise Refusal(hindrance(scene, thief, pos) or "The lock is jammed.")
        if not lock:
            raise Refusal(f"The {feature_name(site.features[pos])} isn't locked.")
        return pos, lock


def _holds(gain: int) -> bool:
    return gain >= 0


def _best_tool(thief: Thief) -> Tool:
    tools = [ITEMS[item.kind].pick for item in thief.slots()]
    if any(tools):
        return "set" if "set" in tools else "improvised"
    if any(ITEMS[item.kind].pick for item in thief.pack):
        raise Refusal("Your lockpick is in your pack. Move it to your belt first.")
    raise Refusal("You have no lockpick.")


def _preview(scene: Scene, thief: Thief, action: LockAction, lock: Lock) -> Preview:
    task = thief.task or Task("")  # an interrupted attempt is judged on what is left of it
    attempt = LockAttempt(action, lock.complexity - task.progress)
    speed = stats.speed(thief)

    def done_by(turns: int) -> Fraction:
        return attempt.opens_within((task.spent + turns * speed) // POINTS)

    notes = ["by " + "  ".join(f"{turns}: {percent(done_by(turns))}" for turns in MILESTONES)]
    if due := gaze.patrol_due(scene, thief):
        turns, watcher = due
        first = percent(done_by(turns - 1))
        notes.append(f"{watcher.name} back in {turns}: {first} first")
    can_slip = attempt.chance() < 1
    if can_slip:
        notes.append(f"a slip {THREATS[lock.penalty]}")
    notes.append(f"difficulty {lock.difficulty}, complexity {attempt.complexity}")
    notes.append(f"your check {action.checks[0]}-{action.checks[-1]}")
    mean = (attempt.mean_actions() * POINTS - task.spent) / speed
    perilous = can_slip and lock.penalty in ("shock", "explosion")
    return Preview(
        chance=attempt.chance(),
        timing=f"about {round(mean)} turns",
        noise=TUNING.noise.slip if can_slip else 0,
        notes=notes,
        warning=f"A slip {THREATS[lock.penalty]}." if perilous else "",
    )
