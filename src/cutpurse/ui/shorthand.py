"""What players of text adventures type by habit, turned into commands."""

from cutpurse.grid import read_direction
from cutpurse.messages.view import View

ABOUT = "A direction alone is a step, a verb alone takes the offer, and 'again' repeats."
_WORDS = {"l": "look", "x": "look", "i": "inventory", "?": "help", ".": "wait", "take": "get"}
_ANSWERS = {"yes": "continue", "no": "stop"}
_FILLERS = ("to", "the")


def expand(line: str, view: View, last: str) -> str:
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
    if verb == "again" and last:
        return last
    if verb in _ANSWERS and view.question:
        return _ANSWERS[verb]
    offered = [offer.command for offer in view.offers if offer.verb == verb]
    if verb == "leave" and not offered and not view.errands:
        return "travel way out"
    # A step on offer is a risky one, which must be asked for by its direction.
    return offered[0] if len(offered) == 1 and verb != "move" else line
