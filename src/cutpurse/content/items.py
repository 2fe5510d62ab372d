"""Kinds of item."""

from typing import Literal

from cutpurse.content.harms import DamageType, Harm, Immunity
from cutpurse.content.load import Entry, load
from cutpurse.messages.view import Colour
from cutpurse.rules.locks import Tool

Category = Literal[
    "valuable", "key", "tool", "weapon", "garment", "rod", "scroll", "text", "potion", "food",
    "oddment",
]  # fmt: skip


class Weapon(Entry, frozen=True):
    die: int
    attack: int = 0
    type: DamageType = "physical"
    small: bool = False
    blade: bool = False
    stuns: bool = False  # it can knock out the unaware
    blazes: bool = False  # it lights whoever holds it


class Draught(Entry, frozen=True):
    heals: int = 0
    restores: bool = False
    effect: str = ""
    turns: int = 0


class Find(Entry, frozen=True):
    """A chance of one of these items."""

    of: tuple[str, ...]
    chance: int = 100
    count: tuple[int, int] = (1, 1)
    from_level: int = 0
    quality: str = ""  # if it is not left to chance


class ItemKind(Entry, frozen=True):
    name: str
    category: Category
    about: str
    value: int = 0
    plural: str = ""
    stacks: bool = False
    guise: str = ""  # its name until it is identified
    seems: str = ""  # the kind that it passes for until then
    pick: Tool | None = None
    leverage: int = 0
    weapon: Weapon | None = None
    bursts: Harm | None = None  # when thrown
    draught: Draught | None = None
    spell: str = ""
    charges: int = 0
    slot: str = ""  # only one garment of a slot can be worn
    defence: int = 0
    absorption: int = 0
    aids: dict[str, int] = {}  # talents and skills, while it is worn
    displaces: bool = False
    immunities: tuple[Immunity, ...] = ()

    @property
    def varies(self) -> bool:
        """Whether one may be finer or worse than another."""
        return self.category in ("valuable", "weapon", "garment") and not self.stacks

    @property
    def looks(self) -> tuple[str, Colour]:
        return _LOOKS[self.category]


class Grade(Entry, frozen=True):
    share: int
    bonus: int  # to hit and to damage, or to defence
    worth: int
    cursed: bool = False  # it cannot be taken off or put away
    has_power: bool = False


class Power(Entry, frozen=True):
    about: str
    talent: str
    bonus: int = 2


class Qualities(Entry, frozen=True):
    fence: tuple[int, ...]
    titles: tuple[str, ...]
    grades: dict[str, Grade]
    powers: dict[str, Power]


_LOOKS: dict[Category, tuple[str, Colour]] = {
    "valuable": ("$", "gold"),
    "key": ("-", "cyan"),
    "tool": ("(", "white"),
    "weapon": (")", "white"),
    "garment": ("[", "blue"),
    "rod": ("/", "magenta"),
    "scroll": ("¶", "magenta"),
    "text": ("¶", "white"),
    "potion": ("¡", "magenta"),
    "food": ("%", "wood"),
    "oddment": ("%", "grey"),
}
ITEMS = load("items", dict[str, ItemKind])
QUALITIES = load("qualities", Qualities)
