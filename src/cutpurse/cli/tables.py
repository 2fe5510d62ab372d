"""Odds as text, JSON or CSV."""

import csv
import io
import json
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from cutpurse.words import percent

LONGEST_FRACTION = 30  # characters; a longer one helps nobody at a table
BAR = 30


class Answer(NamedTuple):
    rule: str
    inputs: dict[str, Any]
    outcomes: dict[str, Fraction]
    means: dict[str, Fraction]

    @property
    def chance(self) -> Fraction:
        return next(iter(self.outcomes.values()))


def as_json(answers: list[Answer], varied: list[str]) -> str:
    objects = [
        {"rule": answer.rule, "outcomes": answer.outcomes, "means": answer.means}
        | ({"inputs": answer.inputs} if varied else {})
        for answer in answers
    ]
    return json.dumps(objects if varied else objects[0], default=str)


def as_csv(answers: list[Answer], varied: list[str]) -> str:
    """Decimals, since a spreadsheet would take 3/4 for a date."""
    text, first = io.StringIO(), answers[0]
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*first.inputs, *first.outcomes, *first.means])
    for answer in answers:
        inputs = [" ".join(v) if isinstance(v, tuple) else v for v in answer.inputs.values()]
        writer.writerow([*inputs, *map(float, [*answer.outcomes.values(), *answer.means.values()])])
    return text.getvalue().rstrip("\n")


def as_text(answers: list[Answer], varied: list[str]) -> str:
    if not varied:
        return _single(answers[0])
    outcome, down = next(iter(answers[0].outcomes)), varied[0]
    if len(varied) == 1:
        rows = [[down, outcome, *answers[0].means]]
        rows += [
            [str(a.inputs[down]), percent(a.chance), *(f"{float(m):.2f}" for m in a.means.values())]
            for a in answers
        ]
        bars = ["", *("#" * round(answer.chance * BAR) for answer in answers)]
        return "\n".join(
            f"{r}  {bar}".rstrip() for r, bar in zip(_aligned(rows), bars, strict=True)
        )
    lines = [(key, list(row)) for key, row in groupby(answers, lambda answer: answer.inputs[down])]
    rows = [["", *(str(answer.inputs[varied[1]]) for answer in lines[0][1])]]
    rows += [[str(key), *(percent(answer.chance) for answer in row)] for key, row in lines]
    return "\n".join([f"{outcome}: {down} down, {varied[1]} across", *_aligned(rows)])


def _single(answer: Answer) -> str:
    rows = [[name, percent(p), _exactly(p)] for name, p in answer.outcomes.items()]
    rows += [[f"mean {name}", f"{float(m):.2f}", _exactly(m)] for name, m in answer.means.items()]
    return "\n".join(_aligned(rows))


def _exactly(number: Fraction) -> str:
    return str(number) if len(str(number)) <= LONGEST_FRACTION else f"{float(number):.10g}"


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]
