"""Odds as text: one answer, a table for one range, a grid for two."""

import sys
from decimal import Context
from fractions import Fraction

from cutpurse.cli.answers import Answer
from cutpurse.words import percent

LONGEST_FRACTION = 30  # characters; a longer one helps nobody at a table
BAR = 40


def single(answer: Answer) -> str:
    rows = [(name, percent(p), p) for name, p in answer.outcomes.items()]
    rows += [(f"mean {name}", f"{float(m):.2f}", m) for name, m in answer.means.items()]
    width = max(len(name) for name, _, _ in rows)
    lines = aligned([[name.ljust(width), rounded] for name, rounded, _ in rows])
    return beside(lines, [_exactly(number) for _, _, number in rows])


def table(answers: list[Answer], varied: str) -> str:
    first = answers[0]
    rows = [[_option(varied), next(iter(first.outcomes)), *(f"mean {m}" for m in first.means)]]
    rows += [
        [str(a.inputs[varied]), percent(a.chance), *(f"{float(m):.2f}" for m in a.means.values())]
        for a in answers
    ]
    return beside(aligned(rows), ["", *(bar(answer.chance) for answer in answers)])


def grid(answers: list[Answer], spans: dict[str, range]) -> str:
    (down, downs), (across, acrosses) = spans.items()
    cells = {(a.inputs[down], a.inputs[across]): percent(a.chance) for a in answers}
    margin = max(len(str(value)) for value in downs)
    blocks = []
    for columns in _folded(acrosses, margin):
        rows = [["", *map(str, columns)]]
        rows += [[str(y), *(cells.get((y, x), "-") for x in columns)] for y in downs]
        blocks.append("\n".join(y.rjust(margin) + "".join(f" {c:>4}" for c in r) for y, *r in rows))
    outcome = next(iter(answers[0].outcomes))
    return f"{outcome}: {_option(down)} down, {_option(across)} across\n" + "\n\n".join(blocks)


def inks() -> tuple[str, str]:
    """What bars are drawn in: the outcome asked about, and its opposite."""
    try:
        "█░".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return "#", "-"
    return "█", "░"


def bar(length: Fraction) -> str:
    return inks()[0] * round(length * BAR)


def aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]


def beside(left: list[str], right: list[str]) -> str:
    return "\n".join(f"{one}  {other}".rstrip() for one, other in zip(left, right, strict=True))


def _folded(columns: range, margin: int) -> list[range]:
    """Even blocks that fit the terminal. A file or a pipe gets each row whole."""
    if not sys.stdout.isatty():
        return [columns]
    from shutil import get_terminal_size  # slow to import, and only a grid needs it

    most = max(1, (get_terminal_size().columns - margin) // len(" 100%"))
    blocks = -(-len(columns) // most)
    each = -(-len(columns) // blocks)
    return [columns[start : start + each] for start in range(0, len(columns), each)]


def _option(key: str) -> str:
    return key.replace("_", "-")


def _exactly(number: Fraction) -> str:
    if len(exact := str(number)) <= LONGEST_FRACTION:
        return exact
    # A float would round the slimmest chances to 0.
    return f"about {Context(prec=8).divide(number.numerator, number.denominator):g}"
