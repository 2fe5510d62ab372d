"""Lamplight and ink. Each colour has a true-colour value and a chosen one of the sixteen."""

from functools import cache
from typing import Literal, NamedTuple

from rich.style import Style

Depth = Literal["full", "sixteen", "none"]

FOREGROUNDS = {
    "white": ("#f2ead8", "bright_white"),
    "text": ("#c9c2b2", "white"),
    "grey": ("#8b8898", "white"),
    "faint": ("#5a5d78", "bright_black"),
    "stone": ("#a59c8c", "white"),
    "wood": ("#c08f58", "yellow"),
    "gold": ("#ffd24a", "bright_yellow"),
    "flame": ("#ff9d42", "bright_yellow"),
    "red": ("#ff6b5e", "bright_red"),
    "green": ("#86cf6e", "bright_green"),
    "moss": ("#4f8a58", "green"),
    "cyan": ("#6fd6d0", "bright_cyan"),
    "blue": ("#7fa8f5", "bright_blue"),
    "dusk": ("#6672a8", "blue"),
    "magenta": ("#d592e0", "bright_magenta"),
    "night": ("#101019", "black"),
}
BACKGROUNDS = {
    "night": ("#101019", "black"),
    "shade": ("#181a2b", "black"),
    "lamplight": ("#3a3018", "black"),
    "watched": ("#6b1f24", "red"),
    "observed": ("#23384a", "black"),
    "area": ("#1d5450", "cyan"),
    "cursor": ("#f2ead8", "white"),
    "panel": ("#1d1d2e", "black"),
    "chosen": ("#3b3b5c", "blue"),
}


class Ink(NamedTuple):
    colour: str = "text"
    ground: str = "night"
    bold: bool = False
    underline: bool = False


@cache
def style(ink: Ink, depth: Depth) -> Style:
    if depth == "none":
        marked = ink.ground in ("cursor", "chosen", "area")
        dim = ink.colour in ("faint", "dusk")
        return Style(bold=ink.bold, dim=dim, reverse=marked, underline=ink.underline)
    index = depth == "sixteen"
    colour, ground = FOREGROUNDS[ink.colour][index], BACKGROUNDS[ink.ground][index]
    if index and ground not in ("black", "white"):
        colour = "bright_white"  # few of the sixteen can be read on one another
    return Style(color=colour, bgcolor=ground, bold=ink.bold, underline=ink.underline)
