"""What players of text adventures type by habit, turned into commands."""

from cutpurse.grid import read_direction
from cutpurse.messages.inquiry import ASKING
from cutpurse.messages.session import Session
from cutpurse.messages.view import View
from cutpurse.words import unknown

ABOUT_SHORTHAND = "A direction alone is a step, a verb alone takes its offer, and 'again' repeats."
_WORDS = {"l": "look", "x": "look", "i": "inventory", "?": "help", ".": "wait", "take": "get"}
_ANSWERS = {"yes": "continue", "no": "stop"}
_FILLERS = ("to", "the")


class Shorthand:
    def __init__(self, session: Session) -> None:
        self._verbs = [*(form.split()[0] for form in session.commands()), *ASKING, "quit"]
        self._last = ""

    def read(self, line: str, view: View) -> str:
        self._last = self._last if line.lower() == "again" and self._last else _expand(line, view)
        return self._last

    def complaint(self, line: str) -> str:
        """The game would refuse it too, but could suggest only its own share of the commands."""
        verb = line.split()[0]
        return "" if verb.lower() in self._verbs else unknown("command", verb, self._verbs)


def _expand(line: str, view: View) -> str:
    first, *rest = line.split()
    verb = first.lower()
    if verb in ("go", "travel"):
        rest = [word for word in rest if word.lower() not in _FILLERS]
        way = read_direction("".join(rest))
        return f"move {way}" if way else " ".join(["travel", *rest])
    if way := read_direction(first + "".join(rest)):
        return f"move {way}"
    if verb in _WORDS:
        return " ".join([_WORDS[verb], *rest])
    if rest:
        return line
    if verb in _ANSWERS and view.question:
        return _ANSWERS[verb]
    offered = [offer.command for offer in view.offers if offer.verb == verb]
    if verb == "leave" and not offered and not view.errands:
        return "travel way out"
    # A step on offer is a risky one, which must be asked for by its direction.
    return offered[0] if len(offered) == 1 and verb != "move" else line
