"""Kinds of item."""

from typing import Literal

from cutpurse.content.load import Entry, load
from cutpurse.messages.view import Colour
from cutpurse.rules.locks import Tool

Category = Literal["valuable", "key", "tool", "weapon", "garment", "oddment"]


class Weapon(Entry, frozen=True):
    die: int
    attack: int = 0


class Find(Entry, frozen=True):
    """A chance of one of these items."""

    of: tuple[str, ...]
    chance: int = 100
    count: tuple[int, int] = (1, 1)


class ItemKind(Entry, frozen=True):
    name: str
    category: Category
    about: str
    value: int = 0
    plural: str = ""
    stacks: bool = False
    pick: Tool | None = None
    leverage: int = 0
    weapon: Weapon | None = None
    defence: int = 0
    absorption: int = 0

    @property
    def looks(self) -> tuple[str, Colour]:
        return _LOOKS[self.category]


_LOOKS: dict[Category, tuple[str, Colour]] = {
    "valuable": ("$", "gold"),
    "key": ("-", "cyan"),
    "tool": ("(", "white"),
    "weapon": (")", "white"),
    "garment": ("[", "blue"),
    "oddment": ("%", "grey"),
}
ITEMS = load("items", dict[str, ItemKind])
