"""The examples in docs/sites.md work as written."""

import re
import tomllib
from pathlib import Path

import msgspec

from cutpurse.content import plans
from cutpurse.content.creatures import CreatureKind
from cutpurse.content.items import ItemKind
from cutpurse.sites.generator import generate

from soundness import faults

PAGE = (Path(__file__).parents[2] / "docs" / "sites.md").read_text(encoding="utf-8")
PLAN, CREATURE, ITEM = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", PAGE, re.S))


def test_a_new_kind_of_site_is_data_alone(monkeypatch):
    monkeypatch.setitem(plans.PLANS, "bakery", plans.complete(PLAN))
    assert faults(generate("bakery", 1, 3)) == []


def test_so_are_a_creature_and_an_item():
    assert msgspec.convert(CREATURE["owl"], CreatureKind).eyes == "night"
    assert msgspec.convert(ITEM["soft-hat"], ItemKind).aids == {"stealth": 1}
