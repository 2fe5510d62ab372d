"""The cost of walking to every square of a grid."""

from functools import lru_cache
from threading import get_ident

import numpy as np
from numpy.typing import NDArray
from tcod.path import Pathfinder, SimpleGraph

Costs = NDArray[np.int32]
FAR = 1_000_000
_UNREACHED = np.iinfo(np.int32).max  # tcod takes any less for a start


def spread(reached: Costs, costs: Costs, straight: int, diagonal: int) -> None:
    """Flood `reached` in place, from each square that is nearer than FAR. A cost of 0 blocks.

    tcod's simpler `dijkstra2d` leaks 4 KB a call (in 21.2), which would sink a host in hours.
    """
    own_costs, finder = _finder(costs.shape, straight, diagonal, get_ident())
    own_costs[...] = costs
    finder.distance[...] = np.where(reached < FAR, reached, _UNREACHED)
    finder.rebuild_frontier()
    finder.resolve()
    np.minimum(finder.distance, FAR, out=reached)


@lru_cache(maxsize=128)
def _finder(
    shape: tuple[int, ...], straight: int, diagonal: int, thread: int
) -> tuple[Costs, Pathfinder]:
    """Scratch space for one thread. Making it costs more than most floods."""
    costs = np.zeros(shape, np.int32)
    return costs, Pathfinder(SimpleGraph(cost=costs, cardinal=straight, diagonal=diagonal))
