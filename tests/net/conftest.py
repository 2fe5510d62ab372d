from contextlib import ExitStack

import pytest

from town import Town, stage


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "city"


@pytest.fixture
def open_town(folder):
    """With a cast, they start in a drawn site. Gives the town and each of them, joined."""
    with ExitStack() as stack:

        def opened(pvp="theft", **staging):
            if staging:
                stage(folder, **staging)
            town = stack.enter_context(Town(folder, pvp))
            return town, *(town.join(name) for name in staging if name[0].isupper())

        yield opened
