"""odds and roll: one subcommand for each rule in the catalogue."""

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod
from typing import Any

import click

from cutpurse.cli import tables
from cutpurse.cli.catalogue import RULES, Flag, Number, Rule, Word
from cutpurse.cli.games import or_random
from cutpurse.cli.working import Working
from cutpurse.rules.dice import SeededDice
from cutpurse.words import percent

MOST_ANSWERS = 2500


class _Span(click.ParamType):  # type: ignore[type-arg]
    """A number, or for odds a range: 1..14."""

    name = "n"

    def __init__(self, option: Number, ranges: bool) -> None:
        self.option, self.ranges = option, ranges

    def convert(self, value: Any, param: Any, ctx: Any) -> int | range:
        low, high = self.option.low, self.option.high
        match = re.fullmatch(r"([-+]?[0-9]{1,9})(?:\.\.([-+]?[0-9]{1,9}))?", str(value).strip())
        if not match or (match[2] and not self.ranges):
            self.fail(f"give a whole number{', or a range such as 1..14' if self.ranges else ''}.")
        first, last = int(match[1]), int(match[2] or match[1])
        if not low <= first <= last <= high:
            self.fail(f"it must be from {low} to {high}{', low end first' if match[2] else ''}.")
        return range(first, last + 1) if match[2] else first


def _parameter(option: Number | Word | Flag, ranges: bool) -> click.Option:
    make = partial(click.Option, [f"--{option.name}"], help=option.help, show_default=True)
    match option:
        case Number(default=None):
            return make(type=_Span(option, ranges), required=True)
        case Number():
            return make(type=_Span(option, ranges), default=option.default)
        case Word():
            default = option.choices[:1] if option.repeats else option.choices[0]
            choice = click.Choice(option.choices, case_sensitive=False)
            return make(type=choice, default=default, multiple=option.repeats)
        case Flag():
            return make(is_flag=True, show_default=False)


def _answer(rule: Rule, inputs: dict[str, Any]) -> tables.Answer:
    check = rule.check(**inputs)
    chance = check.chance(rule.happens)
    outcomes = dict(zip(rule.outcomes, (chance, 1 - chance), strict=True))
    return tables.Answer(rule.name, inputs, outcomes, dict(rule.means(check)))


def _odds(rule: Rule, as_json: bool, as_csv: bool, **given: Any) -> None:
    if as_json and as_csv:
        raise click.UsageError("Choose only one of --json, --csv.")
    spans = {name: value for name, value in given.items() if isinstance(value, range)}
    if len(spans) > 2 or prod(map(len, spans.values())) > MOST_ANSWERS:
        raise click.UsageError(f"Give at most two ranges, and {MOST_ANSWERS} answers in all.")
    answers = [
        _answer(rule, given | dict(zip(spans, values, strict=True)))
        for values in product(*spans.values())
    ]
    render = tables.as_json if as_json else tables.as_csv if as_csv else tables.as_text
    click.echo(render(answers, list(spans)))


def _roll(rule: Rule, seed: str | None, as_json: bool, **given: Any) -> None:
    seed = or_random(seed)
    check, dice = rule.check(**given), Working(SeededDice(seed))
    outcome = rule.outcomes[not rule.happens(dice.follow(check))]
    chance = check.chance(rule.happens)
    if as_json:
        result = {"rule": rule.name, "seed": seed, "outcome": outcome, "working": dice.lines}
        click.echo(json.dumps(result))
    else:
        verdict = f"{rule.name}: {outcome} ({rule.outcomes[0]} was {percent(chance)})"
        click.echo("\n".join([*dice.lines, verdict]))


def _group(name: str, about: str, act: Callable[..., None], *extra: click.Option) -> click.Group:
    as_json = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON.")
    commands = [
        click.Command(
            rule.name,
            callback=partial(act, rule),
            params=[*(_parameter(o, ranges=act is _odds) for o in rule.options), as_json, *extra],
            help=rule.about,
            epilog=f"Example: cutpurse {name} {rule.name} "
            + (rule.example if act is _odds else re.sub(r"\.\.[0-9]+", "", rule.example)),
        )
        for rule in RULES
    ]
    return click.Group(name, commands, help=about)


odds = _group(
    "odds",
    "State a rule's exact odds. A range such as 1..14 gives a table, and two give a grid.",
    _odds,
    click.Option(["--csv", "as_csv"], is_flag=True, help="Print CSV."),
)
roll = _group(
    "roll",
    "Roll a rule once, and show the working.",
    _roll,
    click.Option(["--seed"], help="The same seed gives the same roll."),
)
