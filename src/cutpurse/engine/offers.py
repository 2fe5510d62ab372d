"""Previews: an act's odds, time, noise and witnesses, before the thief commits to it."""

from collections.abc import Callable, Iterable
from functools import cache
from math import ceil

from msgspec.structs import replace

from cutpurse.engine import (
    disguise,
    friendship,
    gaze,
    inventory,
    masks,
    minds,
    stats,
    tasks,
    threats,
)
from cutpurse.engine.act import Act, Command
from cutpurse.engine.actions import COMMANDS, read_command
from cutpurse.engine.event import Refusal, Unaimed
from cutpurse.engine.hearing import hearers
from cutpurse.engine.memory import fitting_at, thing_at
from cutpurse.engine.naming import all_of, creature_name, item_name, the
from cutpurse.engine.scene import Scene
from cutpurse.messages.view import Offer, Question
from cutpurse.words import capital, counted, indefinite, percent, printable
from cutpurse.world.actors import Thief

Asker = Callable[[Scene, Thief], Iterable[Command]]
_LEISURELY = ("pickpocket", "rob", "sap", "talk", "pick")  # listed last for a hunted thief


def offers(scene: Scene, thief: Thief) -> tuple[Offer, ...]:
    if thief.fate or thief.task or thief.in_hand:
        return ()
    commands = [command for ask in _askers(scene, thief) for command in ask(scene, thief)]
    if len(commands) > 1 and any(c.hunts(thief) for c in scene.site.creatures.values()):
        commands.sort(key=lambda command: command.verb in _LEISURELY)
    return tuple(_offer(scene, thief, command) for command in commands)


def _askers(scene: Scene, thief: Thief) -> tuple[Asker, ...]:
    company, fittings = masks.beside(scene, thief), scene.geometry.features_beside(thief.pos)
    return _worth_asking(bool(company), bool(fittings), bool(scene.site.bodies))


@cache
def _worth_asking(company: bool, fitting: bool, body: bool) -> tuple[Asker, ...]:
    """Most commands can offer nothing without someone or something beside the thief."""
    met = {None: True, "company": company, "fitting": fitting, "body": body}
    return tuple(
        kind.on_offer
        for kind in COMMANDS
        if met[kind.needs]
        if next(base for base in kind.__mro__ if "on_offer" in vars(base)) is not Command
    )


def other_acts(scene: Scene, thief: Thief) -> list[Offer]:
    commands = (command for kind in COMMANDS for command in kind.at_leisure(scene, thief))
    return [preview(scene, thief, str(command)) for command in commands]


def preview(scene: Scene, thief: Thief, line: str) -> Offer:
    try:
        return _priced(scene, thief, read_command(line), tasks.prepare(scene, thief, line))
    except Refusal as refusal:
        if isinstance(refusal, Unaimed):
            return Offer(line, line.replace("-", " "), notes=(str(refusal),), needs_aim=True)
        return Offer(
            printable(line),
            printable(line).replace("-", " "),
            refusal=str(refusal),
        )


def question(scene: Scene, thief: Thief) -> Question | None:
    if thief.fate:
        return None
    if thief.task and thief.task.question:
        going_on = _offer(scene, thief, read_command(thief.task.command))
        # The question is its own confirmation, so the warning is told first and not asked again.
        notes = (going_on.warning, *going_on.notes) if going_on.warning else going_on.notes
        going_on = replace(going_on, command="continue", label="go on", notes=notes, warning="")
        return Question(thief.task.question, (going_on, preview(scene, thief, "stop")))
    if thief.in_hand and not thief.task:
        drops = (preview(scene, thief, f"drop {name}") for name in inventory.handles(thief))
        return Question(f"No room for {item_name(thief.in_hand)}. Drop what?", tuple(drops))
    return None


def _offer(scene: Scene, thief: Thief, command: Command) -> Offer:
    try:
        return _priced(scene, thief, command, command.prepare(scene, thief))
    except Refusal as refusal:
        subject, at = _subject(scene, thief, command), command.target(thief)
        return Offer(str(command), command.verb, subject, at, refusal=str(refusal))


def _priced(scene: Scene, thief: Thief, command: Command, act: Act) -> Offer:
    shown, at = act.preview(), command.target(thief)
    notes, warning = list(shown.notes), shown.warning
    if act.attacks and act.victim and act.victim.friend == thief.id:
        cost, shown.area = friendship.cost_of_betrayal(scene, thief, act.victim)
        notes.append(cost)
    if act.crime and (form := disguise.worn_by(thief)) and form.rooms:
        fits = not tasks.is_crime(thief, command.verb, act)
        notes.append(f"{'in' if fits else 'out of'} character for {indefinite(form.name)}")
    fighting = act.victim and not act.recovery
    if tasks.is_crime(thief, command.verb, act):
        seen_by = [
            watcher
            for watcher in gaze.witnesses(scene, thief, thief.pos)
            if watcher != act.victim
            and gaze.minds_crime(watcher, thief)
            and not (fighting and watcher.state == "chasing")  # or each blow of a brawl would ask
        ]
        if seen_by:
            warning = f"{capital(all_of(seen_by))} will see you do it. {warning}".strip()
    long = act.points > stats.TURN
    turns = act.recovery + (ceil(act.points / stats.speed(thief)) if long else bool(act.points))
    if act.points and not warning:
        warning = _peril(scene, thief, act)
    if act.points and not (act.destination or fighting):
        # A long act is broken off at the first blow, but the turns after a pocket must be sat out.
        exposed = turns if act.recovery else threats.turns_until_struck(scene, thief, turns)
        busy = act.recovery or exposed * (command.verb in stats.NEEDS_BOTH_HANDS)
        danger = threats.of_standing(scene, thief, exposed, busy)
        warning = f"{danger} {warning}".strip()
    if shown.noise:
        known = [other for other in gaze.known_to(scene, thief) if other.master != thief.id]
        within = hearers(scene, shown.noise_at or at or thief.pos, shown.noise, known)
        if heard_by := all_of(within):
            notes.append(f"{heard_by} would hear")
    return Offer(
        command=str(command),
        label=act.label,
        subject="" if act.destination else _subject(scene, thief, command),
        at=at,
        chance=None if shown.chance is None else float(shown.chance),
        odds="" if shown.chance is None else "~" * shown.estimate + percent(shown.chance),
        turns=turns,
        timing=shown.timing or (counted(turns, "turn") if turns > 1 else ""),
        noise=shown.noise,
        notes=tuple(notes),
        warning=warning,
        area=tuple(shown.area),
        in_time=None if shown.in_time is None else float(shown.in_time),
    )


def _peril(scene: Scene, thief: Thief, act: Act) -> str:
    """The last warning before a turn that would get the thief spotted."""
    square, site = act.destination or thief.pos, scene.site
    form = disguise.worn_by(thief)
    if (
        form
        and disguise.passes(site, thief, thief.pos)
        and not disguise.passes(site, thief, square)
    ):
        return f"{capital(indefinite(form.name))} has no business there."
    square = tasks.next_square(thief, act)
    for watcher in scene.site.creatures.values():
        on_the_brink = watcher.suspicion + minds.GLANCE >= minds.CERTAIN
        if on_the_brink and watcher.state != "chasing" and not watcher.cried_out:
            seen = any(other is watcher for other in gaze.witnesses(scene, thief, square))
            if seen and gaze.objects(scene, watcher, thief, square) and not act.evades:
                return f"{capital(the(watcher))} will spot you there."
    return ""


def _subject(scene: Scene, thief: Thief, command: Command) -> str:
    at = command.target(thief)
    if at and command.needs == "fitting" and at in scene.site.features:
        return fitting_at(scene.site, at).name
    if at and (creature := masks.anyone_at(scene, at, thief)):
        return creature_name(creature) if gaze.is_visible(scene, thief, creature) else "something"
    there = at in scene.site.features or any(b.creature.pos == at for b in scene.site.bodies)
    return thing_at(scene.site, at).name if at and there else ""
