"""The menu of spells. Each keeps its key, whatever else is known or can be cast just now."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from cutpurse.grid import Pos, distance
from cutpurse.messages.view import Offer
from cutpurse.ui.canvas import Line
from cutpurse.ui.choosing import Aim, Confirm, Menu, attempt
from cutpurse.ui.screen import Screen

_KEYS = {
    "copy-cat": "c",
    "magelock": "m",
    "hide-in-shadows": "h",
    "sense-hidden": "e",
    "disarm": "d",
    "sly-tongue": "t",
    "street-value": "a",
    "project-spells": "p",
    "sheeps-clothing": "s",
    "vision": "v",
    "recall": "r",
    "probability-travel": "w",
    "apportation": "g",
    "fear": "f",
    "sanctuary": "y",
    "shadow-form": "o",
    "sleep": "z",
    "banishment": "b",
    "frost": "i",
    "lightning": "l",
    "force-dart": "x",
}


class Spellbook(Menu):
    """A spell with several forms or items to choose from has one row, and a menu of its own."""

    def __init__(self, screen: Screen, spells: Sequence[Offer]) -> None:
        self.ways = {name: list(offers) for name, offers in groupby(spells, _spell)}
        rows = [_row(ways) for ways in self.ways.values()]
        super().__init__(screen, "", rows, self._cast)
        self.keys = [_KEYS.get(_spell(offer), " ") for offer in self.offers]

    def side(self, width: int, room: int) -> list[Line]:
        self.title = f"Cast which spell? ({self.index + 1} of {len(self.offers)})"
        return super().side(width, room)

    def _cast(self, offer: Offer) -> None:
        screen, ways = self.screen, self.ways[_spell(offer)]
        if len(ways) > 1 and not offer.refusal:
            choices = [replace(way, label=_choice(way), timing="") for way in ways]
            screen.push(Menu(screen, f"{offer.label.rstrip('…')}: which?", choices))
        elif offer.needs_aim:
            screen.push(Aim(screen, offer.command, f"{offer.label}: where?", self._target(offer)))
        elif offer.refusal or not offer.turns or offer is self.offers[self.index]:
            attempt(screen, offer)
        else:  # its preview has not been on the screen yet
            screen.push(Incantation(screen, offer))

    def _target(self, offer: Offer) -> Pos | None:
        """The nearest person or door that the spell would work on."""
        view, preview = self.screen.view, self.screen.session.preview
        people = [figure.at for figure in view.figures]
        doors = [thing.at for thing in view.things if thing.use == "door"]
        for group in (people, doors):
            for x, y in sorted(
                view.visible & {*group}, key=lambda at: (distance(at, view.me.at), at)
            ):
                if not preview(f"{offer.command} {x},{y}").refusal:
                    return x, y
        return None


class Incantation(Confirm):
    """A spell's whole preview. Its key, pressed again, casts it."""

    hints = (("enter", "cast it"), ("escape", "think better of it"))

    def press(self, key: str) -> None:
        super().press("enter" if key == _KEYS.get(_spell(self.offer)) else key)

    def side(self, width: int, room: int) -> list[Line]:
        return super().side(width, room)[1:]


def _spell(offer: Offer) -> str:
    return offer.command.split()[1]


def _choice(offer: Offer) -> str:
    return offer.label.partition(": ")[2]


def _row(ways: list[Offer]) -> Offer:
    if len(ways) == 1:
        return ways[0]
    best = min(ways, key=lambda way: bool(way.refusal))
    choices = ", ".join(_choice(way) for way in ways if not way.refusal)
    label = best.label.partition(": ")[0] + "…" * (not best.refusal)
    notes = (*[choices] * bool(choices), best.notes[-1])
    return replace(best, label=label, notes=notes, warning="")
