"""The chance of being seen on each nearby square, for each of the next few turns."""

from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from cutpurse.grid import STEPS, Direction, Pos, distance
from cutpurse.lab.craft.chart import PAD, Chart, Layer, window
from cutpurse.lab.craft.lookout import Glance, Lookout
from cutpurse.messages.view import Concern, Figure, Senses, View

HORIZON = 8  # turns, and so the furthest that the thief could get
SIDE = 2 * HORIZON + 1
ALERT = 2  # squares that a roused watcher sees further
FADE = 0.93  # of a forecast's weight, for each turn further off
JOSTLE = 3.0  # for standing where someone will walk


class Threat(NamedTuple):
    turn: int
    glance: Glance
    senses: Senses
    minds: Concern


class Danger:
    """Layers are indexed [turns ahead - 1, x, y], with the thief in the middle."""

    @classmethod
    def near(cls, chart: Chart, lookout: Lookout, view: View) -> "Danger | None":
        """None if nobody could see any square that the thief could reach in time."""
        unlit = any(effect.name in ("shadowed", "invisible") for effect in view.me.effects)
        threats = []
        for figure in lookout.watchers(view):
            if distance(figure.at, view.me.at) <= HORIZON + figure.senses.light:
                for turn, glance in enumerate(islice(lookout.glances(figure, view), HORIZON)):
                    senses = _senses(figure, glance, unlit)
                    if distance(glance.at, view.me.at) <= _radius(senses) + turn + 1:
                        threats.append(Threat(turn, glance, senses, figure.minds))
        return cls(chart, view, threats) if threats or view.watched else None

    def __init__(self, chart: Chart, view: View, threats: list[Threat]) -> None:
        self._chart, self._centre = chart, view.me.at
        shape, here = (HORIZON, SIDE, SIDE), window(view.me.at, HORIZON)
        self._glimpses = {minds: np.zeros(shape, np.float32) for minds in ("trespass", "you")}
        self._closes = np.zeros(shape, np.float32)  # which no cover is proof against
        for threat in threats:
            self._add(*threat)
        exposed = ~chart.cover[here] * _fading()
        wardens, foes = self._glimpses["trespass"] * exposed, self._glimpses["you"] * exposed
        self.presence: Layer = wardens * chart.private[here] + foes + self._closes
        self.crime: Layer = wardens + foes + self._closes
        self._trust_the_tint(view)

    def at(self, pos: Pos) -> Pos:
        return pos[0] - self._centre[0] + HORIZON, pos[1] - self._centre[1] + HORIZON

    def threatens(self, pos: Pos, turns: int) -> bool:
        x, y = self.at(pos)
        return bool(self.presence[:turns, x, y].max() > 0.1)

    def _add(self, turn: int, glance: Glance, senses: Senses, minds: Concern) -> None:
        self._lay(self._glimpses[minds][turn], glance.at, _gaze(self._chart, glance, senses))
        if senses.smell or glance.hunting:
            radius, nose = _radius(senses), max(senses.smell, 1)
            sight = self._chart.sight_from(glance.at, radius)
            self._lay(self._closes[turn], glance.at, _cones(radius, nose, "n", 1, 1)[0] * sight)
        x, y = self.at(glance.at)
        if 0 <= x < SIDE and 0 <= y < SIDE:
            self._closes[turn, x, y] += JOSTLE * glance.ahead

    def _lay(self, layer: Layer, centre: Pos, patch: Layer) -> None:
        size = len(patch)
        x, y = (middle - size // 2 for middle in self.at(centre))
        left, top, right, bottom = max(0, x), max(0, y), min(SIDE, x + size), min(SIDE, y + size)
        if left < right and top < bottom:
            layer[left:right, top:bottom] += patch[left - x : right - x, top - y : bottom - y]

    def _trust_the_tint(self, view: View) -> None:
        """For the coming turn there is no need to guess."""
        x, y = view.me.at
        for pos in ((x + dx, y + dy) for dx, dy in ((0, 0), *STEPS.values())):
            watched, at = pos in view.watched, (0, *self.at(pos))
            self.presence[at], self.crime[at] = watched, watched or pos in view.observed


def standing_gaze(chart: Chart, figure: Figure) -> Layer:
    return _gaze(chart, Glance(figure.at, figure.facing, 1, 0), figure.senses)


def _gaze(chart: Chart, glance: Glance, senses: Senses) -> Layer:
    radius, around = _radius(senses), 1.0 if senses.all_round else glance.around
    near, far = _cones(radius, senses.shadow, glance.facing, glance.ahead, around)
    light = chart.light[window(glance.at, radius)]
    return (near + far * light) * chart.sight_from(glance.at, radius)


def _senses(figure: Figure, glance: Glance, unlit: bool) -> Senses:
    senses = figure.senses
    if glance.hunting and figure.state == "suspicious":
        senses = Senses(senses.light + ALERT, senses.shadow + ALERT, senses.smell)
    return Senses(senses.shadow, senses.shadow, senses.smell, senses.all_round) if unlit else senses


def _radius(senses: Senses) -> int:
    return min(PAD, max(1, senses.light, senses.smell))


@cache
def _fading() -> Layer:
    return (FADE ** np.arange(HORIZON, dtype=np.float32))[:, None, None]


@cache
def _cones(
    radius: int, shadow: int, facing: Direction, ahead: float, around: float
) -> tuple[Layer, Layer]:
    """The weights of the squares seen in any light, and of those seen only if they are lit."""
    across = np.arange(-radius, radius + 1)
    (x, y), (dx, dy) = (across[:, None], across[None, :]), STEPS[facing]
    weights = np.where(x * dx + y * dy >= abs(x * dy - y * dx), max(ahead, around), around)
    close = np.maximum(abs(x), abs(y)) <= shadow
    return (weights * close).astype(np.float32), (weights * ~close).astype(np.float32)
