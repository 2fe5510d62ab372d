"""The shapes that Copy Cat can wear."""

from typing import Literal

from cutpurse.content.creatures import CREATURES, FELLOW
from cutpurse.content.load import Entry, load
from cutpurse.content.tuning import TUNING

Access = Literal["common", "private", "secure"]
TRICKERY_PER_LEVEL = 3


class Form(Entry, frozen=True):
    name: str
    trickery: int
    victims: int  # robbed, for a class; killed or knocked out, for a monster
    looks: str = ""  # a kind of creature; none for a specialist, who looks like any thief
    rooms: tuple[Access, ...] = ()
    acts: tuple[str, ...] = ()  # verbs that raise no eyebrow, and "armed"


CLASSES = load("classes", dict[str, Form])


def _monster_form(name: str) -> Form:
    kind = CREATURES[name]
    calling = CLASSES.get(kind.calling)
    rooms, acts = (calling.rooms, calling.acts) if calling else ((), ())
    victims = 1 if kind.unique or name in TUNING.trickery.rare else max(1, kind.level)
    return Form(kind.name, TRICKERY_PER_LEVEL * kind.level, victims, name, rooms, acts)


FORMS = {name: _monster_form(name) for name in CREATURES if name != FELLOW} | CLASSES
