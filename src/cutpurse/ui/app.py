"""The screen on a real terminal, through Textual."""

from collections.abc import Callable
from itertools import groupby
from typing import ClassVar, Protocol

from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cutpurse.grid import Pos
from cutpurse.ui.canvas import Canvas, Cell
from cutpurse.ui.palette import Depth, style
from cutpurse.words import UserError


class Show(Protocol):
    """Anything that draws frames and takes keys."""

    parting: str | None

    def frame(self, width: int, height: int) -> Canvas: ...

    def press(self, key: str) -> None: ...

    def click(self, pos: Pos, secondary: bool = False) -> None: ...


class Stage(Widget, can_focus=True):
    """One widget for the whole frame, which redraws only the rows that changed."""

    ALLOW_SELECT = False

    def __init__(self, game: Show, depth: Depth) -> None:
        super().__init__()
        self._game, self._depth = game, depth
        self._rows: list[list[Cell]] = []

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else []
        return Strip(
            Segment("".join(char for char, _ in run), style(ink, self._depth))
            for ink, run in groupby(row, lambda cell: cell[1])
        )

    def on_resize(self) -> None:
        self._rows = []
        self._redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        printable = event.is_printable and event.key != "space"
        key = event.character if printable and event.character else event.key
        self._respond(lambda: self._game.press(key))

    def on_click(self, event: events.Click) -> None:
        self._respond(lambda: self._game.click((event.x, event.y), secondary=event.button != 1))

    def _respond(self, handle: Callable[[], None]) -> None:
        try:
            handle()
        except UserError as error:  # the save failed, so the turn must not be shown
            self.app.exit(error)
        else:
            self._redraw()

    def _redraw(self) -> None:
        if self._game.parting:
            self.app.exit()
            return
        width, height = self.size
        before, self._rows = self._rows, self._game.frame(width, height).rows
        changed = [y for y, row in enumerate(self._rows) if y >= len(before) or row != before[y]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))


class Cutpurse(App[UserError]):
    TITLE = "Cutpurse"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, game: Show) -> None:
        super().__init__(ansi_color=True)
        self._game = game

    def compose(self) -> ComposeResult:
        rich_enough = self.console.color_system in ("truecolor", "256")
        yield Stage(self._game, "none" if self.no_color else "full" if rich_enough else "sixteen")
