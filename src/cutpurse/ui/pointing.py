"""Modes with a cursor on the map: looking, travelling and aiming."""

from cutpurse.grid import Pos, distance, step
from cutpurse.messages.view import Offer
from cutpurse.ui import side_pane
from cutpurse.ui.canvas import Line, paragraph
from cutpurse.ui.choosing import attempt
from cutpurse.ui.keys import DIRECTION_KEYS
from cutpurse.ui.screen import Hints, Mode, Screen


class Aim(Mode):
    """Choose the square that ends a command, with the command's preview kept up to date."""

    hints: Hints = (("arrows", "aim"), ("tab", "next"), ("enter", "do it"), ("escape", "back"))
    cursor: Pos

    def __init__(self, screen: Screen, command: str, title: str, at: Pos | None = None) -> None:
        super().__init__(screen)
        self.command, self.title = command, title
        self._point_at(at or screen.view.me.at)

    def press(self, key: str) -> None:
        if key in DIRECTION_KEYS:
            if (onward := step(self.cursor, DIRECTION_KEYS[key])) in self.screen.view.floor:
                self._point_at(onward)
        elif key == "tab" and (places := self._places()):
            after = places.index(self.cursor) + 1 if self.cursor in places else 0
            self._point_at(places[after % len(places)])
        elif key in ("enter", "."):
            attempt(self.screen, self.offer)

    def click(self, square: Pos, secondary: bool) -> None:
        if square == self.cursor and not secondary:
            self.press("enter")
        else:
            self._point_at(square)

    def side(self, width: int, room: int) -> list[Line]:
        if self.cursor == self.screen.view.me.at:
            return paragraph(self.title, "gold", width)
        lines = [Line(side_pane.headline(self.offer, " ")), *side_pane.details(self.offer, width)]
        return paragraph(self.title, "gold", width) + lines

    def area(self) -> tuple[Pos, ...]:
        return self.offer.area

    def _point_at(self, square: Pos) -> None:
        self.cursor = square
        self.offer: Offer = self.screen.session.preview(f"{self.command} {square[0]},{square[1]}")

    def _places(self) -> list[Pos]:
        view = self.screen.view
        people = [figure.at for figure in view.figures]
        things = [thing.at for thing in view.things if thing.landmark and thing.at in view.floor]
        ordered = [
            sorted(group, key=lambda at: distance(at, view.me.at)) for group in (people, things)
        ]
        return list(dict.fromkeys([*ordered[0], *ordered[1]]))


class Look(Aim):
    hints = (
        ("arrows", "move"),
        ("tab", "next"),
        ("<", "way out"),
        ("enter", "travel there"),
        ("escape", "back"),
    )

    def __init__(self, screen: Screen, at: Pos | None = None) -> None:
        super().__init__(screen, "travel", "", at)

    def press(self, key: str) -> None:
        if key == "x":
            self.screen.modes.pop()
        elif key in "<>" and (ways := [t.at for t in self.screen.view.things if t.glyph == key]):
            self._point_at(min(ways, key=lambda at: distance(at, self.screen.view.me.at)))
        else:
            super().press(key)

    def side(self, width: int, room: int) -> list[Line]:
        lines = side_pane.pages(self.screen.session.look(self.cursor), width)
        if self.offer.refusal:
            return lines
        return [*lines[: room - 2], Line(), Line(side_pane.headline(self.offer, "enter"))]
