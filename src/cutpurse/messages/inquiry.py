"""Typed commands that only ask. They take no time and change nothing."""

from cutpurse.grid import Pos, read_direction, read_square, step
from cutpurse.messages import prose
from cutpurse.messages.report import Report
from cutpurse.messages.session import Session

INQUIRIES = {
    "look [AIM]": "Describe your surroundings, or one square: look e, look 12,7.",
    "preview COMMAND": "Give the odds of a command without doing it.",
    "inventory": "List what you carry.",
    "acts": "List all that you could do here.",
    "spells": "List the spells that you know.",
    "sheet": "Show your character.",
    "log": "Repeat the latest messages, with the rolls.",
    "help": "List the commands.",
}
LOG_LINES = 15


def inquire(session: Session, line: str) -> Report | None:
    """The answer, or None if the line is not an inquiry."""
    match line.lower().split():
        case ["look"]:
            view = session.view()
            lines = prose.surroundings(view) + prose.situation(view)
        case ["look", *words]:
            if not (square := _aimed_at(session.view().me.at, "".join(words))):
                reason = "Type it as: look, look e or look 12,7."
                return Report("refused", session.view().turn, reason, "plain", {"reason": reason})
            lines = prose.paragraphs(session.look(square))
        case ["preview", *words]:
            lines = [prose.choice(session.preview(" ".join(words)))]
        case ["inventory"]:
            lines = [f"{h.handle} ({h.place}): {h.name}. {h.about}" for h in session.inventory()]
            lines.append(f"Cash: {session.view().me.cash}.")
        case ["acts"]:
            lines = [prose.choice(o) for o in (*session.view().offers, *session.other_acts())]
        case ["spells"]:
            lines = [prose.choice(offer) for offer in session.spells()] or ["You know no spells."]
        case ["sheet"]:
            lines = prose.paragraphs(session.sheet())
        case ["log"]:
            latest = list(session.log())[-LOG_LINES:]
            lines = [f"Turn {report.turn}: {report.message}" for report in latest]
        case ["help"]:
            lines = [f"{form}: {use}" for form, use in (session.commands() | INQUIRIES).items()]
        case _:
            return None
    text = "\n".join(lines)
    return Report("looked", session.view().turn, text, "plain", {"text": text})


def _aimed_at(origin: Pos, aim: str) -> Pos | None:
    direction = read_direction(aim)
    return step(origin, direction) if direction else read_square(aim)
