"""play."""

import io
import sys
from contextlib import closing
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cutpurse.cli.games import SEED, has_screen, or_random
from cutpurse.rules.talents import TALENT_BONUS, TALENT_TARGET
from cutpurse.words import UserError, named

if TYPE_CHECKING:
    from cutpurse.messages.recruit import Prospectus, Recruit
    from cutpurse.storage.shelf import SavedGame


@dataclass
class Order:
    """What was asked of a new game. Any of it means that the last game is not resumed."""

    heist: str | None
    scenario: Path | None
    seed: str | None
    level: int | None
    specialist: str | None
    swap: tuple[str, ...]
    rules: str | None
    talent_bonus: int | None
    talent_target: int | None
    create: bool

    def given(self) -> list[str]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return [name for name, v in values.items() if v is not None and v is not False and v != ()]


@click.command()
@click.option("--new", is_flag=True, help="Start a new game. An unfinished one is kept.")
@click.option("--heist", metavar="KIND", help="Rob one generated site: house.")
@click.option(
    "--scenario",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Play a scenario file, or a shipped one: counting-house, goblin-market, masquerade.",
)
@click.option("--resume", metavar="NAME", help="Resume a game that `cutpurse saves` lists.")
@SEED
@click.option("--level", type=click.IntRange(1, 14), help="Of the thief, and of the site to match.")
@click.option("--create", is_flag=True, help="Make your own thief first.")
@click.option("--specialist", metavar="NAME", help="burglar, ranger, scholar, assassin or thug.")
@click.option("--swap", metavar="OLD:NEW", multiple=True, help="Trade a talent: climbing:lore.")
@click.option("--rules", type=click.Choice(["standard", "minimalist"], case_sensitive=False))
@click.option("--talent-bonus", type=click.IntRange(0, 20), help=f"{TALENT_BONUS}, or 0.")
@click.option("--talent-target", type=click.IntRange(2, 40), help=f"{TALENT_TARGET}, or 20.")
@click.option("--plain", is_flag=True, help="Typed commands in, prose out.")
@click.option("--pipe", is_flag=True, help="Typed commands in, a JSON object a line out.")
def play(new: bool, resume: str | None, plain: bool, pipe: bool, **options: Any) -> None:
    """Resume the last game, or start one."""
    order = Order(**options)
    _check(order, new, resume, plain, pipe)

    from cutpurse.storage import shelf

    game = shelf.resume(resume) if resume else None if new or order.given() else shelf.resume_last()
    recruit = None
    while True:
        if not game:
            game, recruit = _start(order, recruit)
        if not game:
            return
        with closing(game):
            parting = _front_end(game, plain, pipe)
        if parting not in ("again", "create"):
            return
        game, order.seed, order.create = None, None, parting == "create"
        order.scenario = None if order.create else order.scenario


def _check(order: Order, new: bool, resume: str | None, plain: bool, pipe: bool) -> None:
    about_a_heist = [name for name in order.given() if name not in ("scenario", "seed")]
    if plain and pipe:
        raise click.UsageError("Choose only one of --plain, --pipe.")
    if resume and (new or order.given()):
        raise click.UsageError("--resume takes a game as it was, so it goes with no other choice.")
    if order.scenario and about_a_heist:
        flag = about_a_heist[0].replace("_", "-")
        raise click.UsageError(
            f"A scenario sets its own site and thief, so it cannot take --{flag}."
        )
    if order.create and (plain or pipe):
        raise click.UsageError("--create needs the screen. Use --specialist and --swap instead.")
    if not (plain or pipe or has_screen()):
        raise UserError("The screen needs a terminal. Without one, use --plain or --pipe.")


def _start(order: Order, recruit: "Recruit | None") -> tuple["SavedGame | None", "Recruit | None"]:
    from cutpurse.game.solo import Solo
    from cutpurse.game.starting import prospectus_for, quick_heist
    from cutpurse.sites.scenario import Scenario
    from cutpurse.storage import shelf
    from cutpurse.ui.launch import create_on_screen

    seed, kind = or_random(order.seed), order.heist or "house"
    if order.scenario:
        return shelf.start(Solo.begin(Scenario.read(order.scenario).build(seed)), "scenario"), None
    terms = prospectus_for(kind, order.level)
    recruit = recruit or _recruit(order, terms)
    if order.create and not (recruit := create_on_screen(terms, recruit)):
        return None, None
    return shelf.start(quick_heist(kind, seed, terms.level, recruit), "heist"), recruit


def _recruit(order: Order, terms: "Prospectus") -> "Recruit":
    recruit = terms.ready_made[named("specialist", order.specialist or "burglar", terms.ready_made)]
    for trade in order.swap:
        old, _, new = trade.partition(":")
        index = recruit.talents.index(named(f"{recruit.specialist}'s talent", old, recruit.talents))
        recruit.talents[index] = named("talent", new, terms.talents)
    recruit.minimalist = order.rules == "minimalist"
    recruit.talent_bonus = TALENT_BONUS if order.talent_bonus is None else order.talent_bonus
    recruit.talent_target = order.talent_target or TALENT_TARGET
    return recruit


def _front_end(game: "SavedGame", plain: bool, pipe: bool) -> str | None:
    if plain or pipe:
        from cutpurse.ui import typed

        lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
        (typed.play_plain if plain else typed.play_pipe)(game, lines, click.echo)
        return None
    from cutpurse.ui.launch import play_on_screen

    return play_on_screen(game)
