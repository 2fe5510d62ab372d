"""The help page. In help.txt, # starts a heading and brackets mark a key or a glyph."""

import re
from importlib.resources import files

from cutpurse.ui.canvas import Line


def help_page(width: int) -> list[Line]:
    text = files("cutpurse.ui").joinpath("help.txt").read_text(encoding="utf-8")
    return [_line(row) for row in text.splitlines()]


def _line(row: str) -> Line:
    if row.startswith("# "):
        return Line([(row[2:], "gold")])
    parts = re.split(r"\[(.+?)\]", row)
    return Line([(part, "cyan" if index % 2 else "text") for index, part in enumerate(parts)])
