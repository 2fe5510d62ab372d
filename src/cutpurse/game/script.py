"""Playing a scenario's commands with nobody at the keys."""

from collections.abc import Iterator, Sequence

from cutpurse.engine.actions import read_command
from cutpurse.engine.actions.answers import ANSWERS
from cutpurse.engine.actions.carrying import Drop
from cutpurse.engine.actions.waiting import LONGEST_WAIT, Wait
from cutpurse.engine.event import Refusal
from cutpurse.game.solo import Solo
from cutpurse.messages.inquiry import inquire
from cutpurse.messages.report import Report


def run_script(game: Solo, lines: Sequence[str]) -> list[Report]:
    """Every event, whether or not the thief perceived it."""
    return [report for line in lines for report in _run_line(game, line)] + _withdraw(game)


def _run_line(game: Solo, line: str) -> Iterator[Report]:
    try:
        command = read_command(line)
    except Refusal:
        command = None
    makes_room = isinstance(command, Drop) and game.thief.in_hand
    if not isinstance(command, ANSWERS) and not makes_room:
        yield from _withdraw(game)
    if answer := inquire(game, line):
        yield answer
    elif isinstance(command, Wait) and 1 < command.turns <= LONGEST_WAIT:
        for _ in range(command.turns):  # singly, so that nothing interrupts it
            yield from _play(game, "wait")
            if game.thief.fate:
                break
    else:
        yield from _play(game, line)


def _withdraw(game: Solo) -> list[Report]:
    """A question that the script does not answer is answered 'stop'."""
    asked = game.thief.task or (game.thief.in_hand and not game.thief.fate)
    return _play(game, "stop") if asked else []


def _play(game: Solo, line: str) -> list[Report]:
    return [sent.report for sent in game.play(line)]
