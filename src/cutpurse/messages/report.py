"""An event as a front end receives it."""

from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "good", "bad", "alert", "speech", "roll"]
Fact = str | int | float | bool | None
LISTINGS = ("player-listed", "leader-listed")  # rows of a table, which belong in no log


class Report(Struct, frozen=True):
    type: str
    turn: int
    message: str
    tone: Tone
    facts: dict[str, Fact]

    def flat(self) -> dict[str, Fact]:
        """The form that programs read."""
        return {"type": self.type, "turn": self.turn, **self.facts, "message": self.message}
