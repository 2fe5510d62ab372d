"""The help page.

In help.txt, # starts a heading. Brackets mark a key under the heading "Keys", and elsewhere a
glyph of the map.
"""

import re
from collections.abc import Callable
from importlib.resources import files

from cutpurse.ui.canvas import Line
from cutpurse.ui.glyphs import map_glyph
from cutpurse.ui.settings import Settings


def help_page(settings: Settings, width: int) -> list[Line]:
    text = files("cutpurse.ui").joinpath("help.txt").read_text(encoding="utf-8")
    glyph: Callable[[str], str] = map_glyph if settings.ascii else str
    lines, shown = [], glyph
    for row in text.splitlines():
        if row.startswith("# "):
            shown = settings.keymap.shown if row.startswith("# Keys") else glyph
            lines.append(Line([(row[2:], "gold")]))
        else:
            parts = enumerate(re.split(r"\[(.+?)\]", row))
            lines.append(Line([(shown(p), "cyan") if i % 2 else (p, "text") for i, p in parts]))
    return lines
