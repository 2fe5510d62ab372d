"""One thief alone in a site: time runs until the thief must choose."""

from collections import deque
from collections.abc import Iterable, Sequence

from cutpurse.engine import clock, looking, offers, sheet, tasks, views
from cutpurse.engine.actions import COMMANDS
from cutpurse.engine.parsing import usage
from cutpurse.engine.scene import Dispatch, Scene
from cutpurse.grid import Pos
from cutpurse.messages.report import Report
from cutpurse.messages.session import Page
from cutpurse.messages.view import Holding, Offer, View
from cutpurse.world.site import Site

LOG_LENGTH = 200


class Solo:
    def __init__(self, site: Site, log: Iterable[Report] = ()) -> None:
        self.scene = Scene(site)
        self.thief = next(iter(site.thieves.values()))
        self._log = deque(log, maxlen=LOG_LENGTH)

    @classmethod
    def begin(cls, site: Site) -> "Solo":
        game = cls(site)
        clock.begin(game.scene)
        return game

    def play(self, line: str) -> list[Dispatch]:
        """Carry out a command, and give every event, perceived or not."""
        tasks.submit(self.scene, self.thief, line)
        while not tasks.must_choose(self.thief):
            clock.advance(self.scene)
        return self.scene.collect()

    def send(self, line: str) -> list[Report]:
        reports = [sent.report for sent in self.play(line) if self.thief.id in sent.audience]
        self._log.extend(report for report in reports if report.message)
        return reports

    def view(self) -> View:
        return views.view_of(self.scene, self.thief)

    def log(self) -> Sequence[Report]:
        return self._log

    def look(self, at: Pos) -> list[Page]:
        return looking.look(self.scene, self.thief, at)

    def preview(self, line: str) -> Offer:
        return offers.preview(self.scene, self.thief, line)

    def inventory(self) -> list[Holding]:
        return views.holdings(self.thief)

    def other_acts(self) -> list[Offer]:
        return offers.other_acts(self.scene, self.thief)

    def spells(self) -> list[Offer]:
        return offers.repertoire(self.scene, self.thief)

    def sheet(self) -> list[Page]:
        return sheet.sheet(self.scene, self.thief)

    def commands(self) -> dict[str, str]:
        return {usage(command): command.__doc__ or "" for command in COMMANDS}
