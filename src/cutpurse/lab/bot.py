"""What a bot is, and all that it is allowed to know."""

from collections.abc import Sequence
from typing import ClassVar

from cutpurse.messages.recruit import Prospectus, Recruit
from cutpurse.messages.report import Report
from cutpurse.messages.session import Session
from cutpurse.messages.view import View
from cutpurse.rules.dice import SeededDice


class Adviser:
    """The questions that any player may ask for free. None of them changes the game."""

    def __init__(self, session: Session) -> None:
        self.look = session.look
        self.preview = session.preview
        self.inventory = session.inventory
        self.other_acts = session.other_acts
        self.spells = session.spells
        self.sheet = session.sheet


class Bot:
    """One is made for each run. A subclass needs only `choose`."""

    # An aimless bot that is still playing at the limit has lost. Any other is stuck: an error.
    aimless: ClassVar[bool] = False

    def __init__(self, game: Adviser, dice: SeededDice) -> None:
        self.game = game
        self.dice = dice  # seeded by the run, and apart from the game's own

    @classmethod
    def recruit(cls, terms: Prospectus, specialist: str) -> Recruit:
        """The thief to play."""
        return terms.ready_made[specialist]

    def choose(self, view: View, news: Sequence[Report]) -> str:
        """The next typed command, given the events that the last one led to."""
        raise NotImplementedError
