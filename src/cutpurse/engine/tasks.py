"""Choosing and time are apart: a command records a task, and each turn plays a little of it."""

from math import ceil

from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, gaze, inventory, masks, stats, threats
from cutpurse.engine.act import Act
from cutpurse.engine.actions import read_command
from cutpurse.engine.actions.answers import ANSWERS
from cutpurse.engine.event import Event, Refusal, Refused
from cutpurse.engine.naming import item_name, the
from cutpurse.engine.scene import Scene
from cutpurse.engine.watch import Vigil
from cutpurse.grid import Pos
from cutpurse.words import capital, counted
from cutpurse.world.actors import Task, Thief


class Interrupted(Event):
    says = "{reason}"
    tone = "alert"
    reason: str


class Abandoned(Event):
    says = "You have to stop. {reason}"
    tone = "alert"
    reason: str


def must_choose(thief: Thief) -> bool:
    return bool(thief.fate) or not thief.task or bool(thief.task.question)


def prepare(scene: Scene, thief: Thief, line: str) -> Act:
    """The act that a line asks for, if the thief is in a position to ask."""
    command = read_command(line)
    if thief.fate:
        raise Refusal("The job is over.")
    if not isinstance(command, ANSWERS):
        if thief.task:
            raise Refusal("You are in the middle of something: 'continue' or 'stop'.")
        if thief.in_hand and command.verb != "drop":
            raise Refusal(f"You have no room for {item_name(thief.in_hand)}. Drop something.")
    return command.prepare(scene, thief)


def is_crime(thief: Thief, line: str, act: Act) -> bool:
    """Some acts are all in a day's work for the face that the thief wears."""
    return bool(act.crime) and not disguise.excuses(thief, line.partition(" ")[0])


def submit(scene: Scene, thief: Thief, line: str) -> None:
    try:
        act = prepare(scene, thief, line)
    except Refusal as refusal:
        scene.tell(thief, Refused(str(refusal)))
        return
    task = Task(str(read_command(line)), identity=act.identity, committed=act.asks)
    if act.points:
        thief.task = task
    else:
        act.perform(task)
        inventory.settle(thief)
    if thief.task:
        # The thief has seen the map, so whatever is on it has been accepted.
        known = gaze.known_to(scene, thief)
        thief.task.familiar = [creature.id for creature in known]
        thief.task.braved = [w.id for w in gaze.witnesses(scene, thief, thief.pos, known)]


def accepted(scene: Scene, thief: Thief) -> gaze.Tint:
    """The gazes that may notice the thief this turn. One who cannot move answers for no new one."""
    tint, task = gaze.tint(scene, thief), thief.task
    if task and task.recovery:
        return {watcher: cone for watcher, cone in tint.items() if watcher in task.braved}
    return tint


def work(scene: Scene, thief: Thief, vigil: Vigil) -> None:
    """Play one turn of the thief's task."""
    task = thief.task
    if not task or task.question:
        return
    if task.recovery:
        task.recovery -= 1
        if not task.recovery:
            _recover(scene, thief, task)
        return
    if not (act := _current(scene, thief, task)):
        return
    if is_crime(thief, task.command, act):
        vigil.crimes[thief.id] = act.crime or "furtive"
    if act.victim:
        vigil.victims[thief.id] = act.victim.id
    if act.points > stats.TURN:
        task.spent += stats.speed(thief)
        if task.spent < act.points:
            return
        task.spent -= act.points
    already_told = len(scene.outbox)
    again = act.perform(task)
    task.rounds += 1
    inventory.settle(thief)
    if thief.fate or not again:
        task.command = ""
    if act.recovery and not thief.fate:
        task.recovery = act.recovery
        _hold_back(scene, thief, task, already_told)
    elif not task.command:
        thief.task = None


def review(scene: Scene, thief: Thief) -> None:
    """Between two turns of a task, hand back the choice if anything has come up."""
    task = thief.task
    if not task or task.question:
        return
    act = None if task.recovery else _current(scene, thief, task)
    if not thief.task or not (reason := _news(scene, thief, task, act)):
        return
    if act and act.asks:
        task.question = reason
    elif task.recovery and thief.id not in scene.struck:
        repeating, task.command = task.command, ""
        if not repeating:
            return
    else:
        task.command = ""
        _recover(scene, thief, task)
    scene.tell(thief, Interrupted(reason))


def _current(scene: Scene, thief: Thief, task: Task) -> Act | None:
    try:
        act = read_command(task.command).prepare(scene, thief)
        if act.identity != task.identity:
            raise Refusal("It is no longer what you started on.")
        return act
    except Refusal as refusal:
        thief.task = None
        scene.tell(thief, Abandoned(str(refusal)))
        return None


def next_square(thief: Thief, act: Act, spent: int = 0) -> Pos:
    """Where the thief will stand when the watchers next look. A slow step may not be over."""
    arrives = act.points <= stats.TURN or spent + stats.speed(thief) >= act.points
    return act.destination if act.destination and arrives else thief.pos


def _news(scene: Scene, thief: Thief, task: Task, act: Act | None) -> str | None:
    if reason := scene.shocks.get(thief.id):
        return reason
    square = next_square(thief, act, task.spent) if act else thief.pos
    at_crime = bool(act and is_crime(thief, task.command, act))
    for watcher in gaze.witnesses(scene, thief, square):
        braved = watcher.id in task.braved and square == thief.pos
        blind_to_it = (act and act.victim is watcher) or not gaze.minds_crime(watcher, thief)
        if not braved and (
            (at_crime and not blind_to_it) or gaze.objects(scene, watcher, thief, square)
        ):
            where = "you" if square == thief.pos else "the way ahead"
            return f"{capital(the(watcher))} is about to see {where}."
    if not act:
        return None
    if reason := act.until(task) or _danger_in_repeating(scene, thief, task, act):
        return reason
    sight = scene.sight(thief)
    for watcher in masks.bystanders(scene, thief):
        if watcher.state == "asleep" or not (
            (at_crime and gaze.minds_crime(watcher, thief))
            or gaze.objects(scene, watcher, thief, thief.pos)
        ):
            continue
        if act.asks and watcher.id not in task.forewarned + task.braved:
            horizon = TUNING.locks.warning_turns
            if due := gaze.turns_until_seen(scene, watcher, thief.pos, thief, horizon):
                task.forewarned.append(watcher.id)
                thief.memory.studied[watcher.id] = gaze.SENSES.study_turns
                return f"{capital(the(watcher))} will see this square in {counted(due, 'turn')}."
        if watcher.pos in sight and watcher.id not in task.familiar + task.forewarned:
            return f"{capital(the(watcher))} comes into view."
    return None


def _danger_in_repeating(scene: Scene, thief: Thief, task: Task, act: Act) -> str:
    """The preview spoke for one round of it, and the first blows can be the last."""
    if act.asks or act.destination or task.spent or not task.rounds:
        return ""
    turns = ceil(act.points / stats.speed(thief)) if act.points > stats.TURN else 1
    return threats.of_standing(scene, thief, turns + act.recovery, act.recovery)


def _hold_back(scene: Scene, thief: Thief, task: Task, start: int) -> None:
    """An act that is rolled at once is still reported when it ends."""
    fresh = scene.outbox[start:]
    task.held = [sent.report for sent in fresh if sent.audience == (thief.id,)]
    scene.outbox[start:] = [sent for sent in fresh if sent.audience != (thief.id,)]


def _recover(scene: Scene, thief: Thief, task: Task) -> None:
    scene.catch_up(thief, task)
    task.recovery = 0
    inventory.settle(thief)
    if not task.command:
        thief.task = None


def wind_up(scene: Scene, thief: Thief) -> None:
    """The thief's night has ended, perhaps in the middle of something."""
    if task := thief.task:
        task.command = ""
        _recover(scene, thief, task)
