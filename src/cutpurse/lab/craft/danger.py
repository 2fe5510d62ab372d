"""The chance of being seen on each nearby square, for each of the next few turns."""

from functools import cache
from itertools import islice

import numpy as np

from cutpurse.grid import STEPS, Direction, Pos, distance
from cutpurse.lab.craft.chart import PAD, Chart, Layer, window
from cutpurse.lab.craft.lookout import Glance, Lookout
from cutpurse.messages.view import Figure, Senses, View

HORIZON = 8  # turns, and so the furthest that the thief could get
SIDE = 2 * HORIZON + 1
ALERT = 2  # squares that a roused watcher sees further
FADE = 0.93  # of a forecast's weight, for each turn further off
JOSTLE = 3.0  # for standing where someone will walk


class Danger:
    """Layers are indexed [turns ahead - 1, x, y], with the thief in the middle."""

    def __init__(self, chart: Chart, lookout: Lookout, view: View) -> None:
        self._chart, self._centre = chart, view.me.at
        shape, here = (HORIZON, SIDE, SIDE), window(view.me.at, HORIZON)
        self._glimpses = {minds: np.zeros(shape, np.float32) for minds in ("trespass", "you")}
        self._closes = np.zeros(shape, np.float32)  # which no cover is proof against
        self._unlit = any(effect.name in ("shadowed", "invisible") for effect in view.me.effects)
        self.any = False
        for figure in lookout.watchers(view):
            if distance(figure.at, view.me.at) <= HORIZON + figure.senses.light + ALERT:
                for turn, glance in enumerate(islice(lookout.glances(figure, view), HORIZON)):
                    self._add(turn, figure, glance)
        exposed = ~chart.cover[here] * _fading()
        wardens, foes = self._glimpses["trespass"] * exposed, self._glimpses["you"] * exposed
        self.presence: Layer = wardens * chart.private[here] + foes + self._closes
        self.crime: Layer = wardens + foes + self._closes
        self._trust_the_tint(view)

    def at(self, pos: Pos) -> Pos:
        return pos[0] - self._centre[0] + HORIZON, pos[1] - self._centre[1] + HORIZON

    def _add(self, turn: int, figure: Figure, glance: Glance) -> None:
        senses = figure.senses
        if glance.hunting and figure.state == "suspicious":
            senses = Senses(senses.light + ALERT, senses.shadow + ALERT, senses.smell)
        radius = min(PAD, max(1, senses.shadow if self._unlit else senses.light, senses.smell))
        if distance(glance.at, self._centre) > radius + turn + 1:
            return
        self.any = True
        around = 1.0 if senses.all_round else glance.around
        near, far = _cones(radius, senses.shadow, glance.facing, glance.ahead, around)
        sight = self._chart.sight_from(glance.at, radius)
        gaze = (near + far * self._chart.light[window(glance.at, radius)]) * sight
        self._lay(self._glimpses[figure.minds][turn], glance.at, gaze)
        if senses.smell or glance.hunting:
            nose = max(senses.smell, 1)
            self._lay(self._closes[turn], glance.at, _cones(radius, nose, "n", 1, 1)[0] * sight)
        self._lay(self._closes[turn], glance.at, np.full((1, 1), JOSTLE * glance.ahead, np.float32))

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
            self.any |= watched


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
