import numpy as np
import pytest
from tcod.path import dijkstra2d, maxarray

from cutpurse.flooding import FAR, spread


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (7, 12), (12, 7)])
def test_reused_scratch_space_floods_as_a_fresh_search_does(shape):
    random = np.random.default_rng(0)
    for _ in range(20):
        costs = random.integers(0, 4, shape, np.int32)
        expected = maxarray(shape)
        expected[tuple(random.integers(shape))] = 9
        expected[tuple(random.integers(shape))] = 0
        reached = np.minimum(expected, FAR)
        spread(reached, costs, 2, 3)
        dijkstra2d(expected, costs, 2, 3, out=expected)
        assert (reached == np.minimum(expected, FAR)).all()
