"""A command with a subcommand for each rule, built only when it is asked for."""

import atexit
import gc
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from cutpurse.words import named

if TYPE_CHECKING:
    from cutpurse.cli.catalogue.entry import Flag, Number, Rule, Word

NUMBER_OR_RANGE = r"([-+]?[0-9]+)(?:\.\.([-+]?[0-9]+)(?::([0-9]+))?)?"
LONGEST_VALUE = 100  # characters; Python refuses to read a number of thousands of digits


class Rulebook(click.Group):
    def __init__(
        self,
        name: str,
        about: str,
        examples: Sequence[str],
        act: Callable[..., None],
        extras: Callable[["Rule"], list[click.Option]],
        ranges: bool,
    ) -> None:
        epilog = _examples(f"{name} {example}" for example in examples)
        super().__init__(name, help=about, epilog=epilog, subcommand_metavar="RULE [OPTIONS]")
        self.options_metavar = ""
        self._act, self._extras, self._ranges = act, extras, ranges

    def invoke(self, ctx: click.Context) -> Any:
        atexit.register(gc.freeze)  # a last collection would take an eighth of an answer's time
        return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_rules())

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0] if ctx.resilient_parsing else named("rule", args[0], _rules())
        return super().resolve_command(ctx, [name, *args[1:]])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if not (rule := _rules().get(cmd_name)):
            return None
        example = rule.example if self._ranges else re.sub(r"\.\.\S+", "", rule.example)
        return click.Command(
            rule.name,
            callback=partial(self._act, rule),
            params=[*map(self._parameter, rule.options), *self._extras(rule)],
            help=f"{rule.about}\n\n{rule.notes}".strip(),
            epilog=_examples([f"{self.name} {rule.name} {example}".strip()]),
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from cutpurse.cli.catalogue import TOPICS

        width = max(map(len, _rules()))
        for topic, rules in TOPICS.items():
            with formatter.section(topic):
                formatter.write_dl([(rule.name.ljust(width), rule.about) for rule in rules])

    def _parameter(self, option: "Number | Word | Flag") -> click.Option:
        from cutpurse.cli.catalogue.entry import Flag, Number, Word

        make = partial(click.Option, [f"--{option.name}"], help=option.help)
        match option:
            case Number():
                span, about = _Span(option, self._ranges), f"{option.help} {_limits(option)}."
                if option.default is None:
                    return make(type=span, help=about, required=True)
                return make(type=span, help=about, default=option.default, show_default=True)
            case Word(repeats=True):
                about = f"{option.help} It can be given more than once."
                return make(
                    type=_choice(option), help=about, default=option.choices[:1], multiple=True
                )
            case Word():
                return make(type=_choice(option), default=option.choices[0], show_default=True)
            case Flag():
                return make(is_flag=True)


class _Span(click.ParamType):  # type: ignore[type-arg]
    """A number, or for odds a range: 1..14, or 10..60:10 with a step."""

    name = "n"

    def __init__(self, option: "Number", ranges: bool) -> None:
        self.option, self.ranges = option, ranges

    def convert(self, value: Any, param: Any, ctx: Any) -> int | range:
        text = str(value).strip()
        match = re.fullmatch(NUMBER_OR_RANGE, text)
        if not match or (match[2] and not self.ranges):
            self.fail(f"give a whole number{', or a range such as 1..14' if self.ranges else ''}.")
        outside = f"it must be from {_limits(self.option)}."
        if len(text) > LONGEST_VALUE:
            self.fail(outside)
        first, last, step = int(match[1]), int(match[2] or match[1]), int(match[3] or 1)
        if not all(self.option.low <= end <= self.option.high for end in (first, last)):
            self.fail(outside)
        if first > last:
            self.fail(f"give the low end first: {last}..{first}.")
        if step < 1:
            self.fail("a range's step must be 1 or more.")
        return range(first, last + 1, step) if match[2] else first


def _rules() -> dict[str, "Rule"]:
    from cutpurse.cli.catalogue import RULES

    return {rule.name: rule for rule in RULES}


def _limits(option: "Number") -> str:
    return f"{option.low} to {option.high}"


def _choice(option: "Word") -> click.Choice[str]:
    return click.Choice(option.choices, case_sensitive=False)


def _examples(lines: Iterable[str]) -> str:
    # After \b click does not wrap, so an example can be copied whole.
    return "\b\nFor example:\n" + "\n".join(f"cutpurse {line}" for line in lines)
