"""play, saves and run."""

import io
import json
import secrets
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cutpurse.words import UserError, printable

if TYPE_CHECKING:
    from cutpurse.storage.shelf import SavedGame

MOST_RUNS = 1_000_000
SEED = click.option("--seed", help="Any number or word. The same seed gives the same game.")


@click.command()
@click.option("--new", is_flag=True, help="Start a new game. An unfinished one is kept.")
@click.option("--heist", metavar="KIND", help="Rob one generated site: house.")
@click.option("--scenario", type=click.Path(path_type=Path), help="Play a scenario file.")
@click.option("--resume", metavar="NAME", help="Resume a game that `cutpurse saves` lists.")
@click.option("--level", type=click.IntRange(1, 14), help="Of the thief, and the site to match.")
@SEED
@click.option("--plain", is_flag=True, help="Typed commands in, prose out.")
@click.option("--pipe", is_flag=True, help="Typed commands in, a JSON object a line out.")
def play(
    new: bool,
    heist: str | None,
    scenario: Path | None,
    resume: str | None,
    level: int | None,
    seed: str | None,
    plain: bool,
    pipe: bool,
) -> None:
    """Resume the last game, or start one."""
    fresh = new or level or heist or scenario or seed is not None
    if (plain and pipe) or (heist and scenario) or (resume and fresh):
        pair = "--plain, --pipe" if plain and pipe else "--heist, --scenario, --resume"
        raise click.UsageError(f"Choose only one of {pair}.")
    if not (plain or pipe or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise UserError("The screen needs a terminal. Without one, use --plain or --pipe.")

    from cutpurse.storage import shelf

    resumed = None if fresh else shelf.resume(resume) if resume else shelf.resume_last()
    game: SavedGame | None = resumed or _start(heist, scenario, seed, level)
    while game:
        with closing(game):
            again = _front_end(game, plain, pipe)
        game = _start(heist, scenario, None, level) if again else None


def _start(
    heist: str | None, scenario: Path | None, seed: str | None, level: int | None
) -> "SavedGame":
    from cutpurse.game.solo import Solo
    from cutpurse.game.starting import quick_heist
    from cutpurse.sites.scenario import Scenario
    from cutpurse.storage import shelf

    seed = _or_random(seed)
    if scenario:
        return shelf.start(Solo.begin(Scenario.read(scenario).build(seed)), "scenario")
    return shelf.start(quick_heist(heist or "house", seed, level), "heist")


def _front_end(game: "SavedGame", plain: bool, pipe: bool) -> bool:
    """True if the player asks for another game."""
    if plain or pipe:
        from cutpurse.ui import typed

        lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
        (typed.play_plain if plain else typed.play_pipe)(game, lines, click.echo)
        return False
    from cutpurse.ui.launch import play_on_screen

    return play_on_screen(game)


@click.command()
def saves() -> None:
    """List the saved games, the last played first."""
    from cutpurse.storage import shelf
    from cutpurse.storage.savefile import SaveFile

    for path in shelf.saves():
        try:
            with closing(SaveFile(path)) as file:
                header = file.header()
            state = f"{header.title}, turn {header.turn}{', over' if header.finished else ''}"
        except UserError as error:
            state = str(error)
        click.echo(printable(f"{path.stem}  {state}"))


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@SEED
@click.option("--runs", type=click.IntRange(1, MOST_RUNS), help="Count the events of many runs.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def run(file: Path, seed: str | None, runs: int | None, as_json: bool) -> None:
    """Play a scenario's commands with no screen."""
    from cutpurse.game.script import run_script
    from cutpurse.game.solo import Solo
    from cutpurse.messages.report import Report
    from cutpurse.sites.scenario import Scenario

    scenario, seed = Scenario.read(file), _or_random(seed)

    def once(seed: str) -> list[Report]:
        return run_script(Solo.begin(scenario.build(seed)), scenario.commands)

    if runs is None:
        reports = once(seed)
        result: object = {"events": [report.flat() for report in reports]}
        lines = [f"{report.turn:>4}  {report.message}" for report in reports if report.message]
    else:
        counts = Counter(
            kind for n in range(runs) for kind in {r.type for r in once(f"{seed}/{n}")}
        )
        result = {"runs": runs, "counts": dict(sorted(counts.items()))}
        lines = [f"{n:>8}  {n / runs:>6.1%}  {kind}" for kind, n in sorted(counts.items())]
    click.echo(json.dumps(result) if as_json else "\n".join(lines))


def _or_random(seed: str | None) -> str:
    return str(secrets.randbelow(10**9)) if seed is None else seed
