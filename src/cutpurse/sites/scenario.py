"""A site from a scenario file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent
from typing import Any
from unicodedata import normalize

from cutpurse.content.plans import PLANS
from cutpurse.content.scenery import TERRAIN
from cutpurse.engine import gaze, memory, minds
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, Rect
from cutpurse.rules.dice import SeededDice
from cutpurse.sites import legend
from cutpurse.sites.casing import cased
from cutpurse.sites.scenario_file import VERSION, LegendKeys, ScenarioKeys
from cutpurse.sites.shipped import find_scenario
from cutpurse.sites.thieves import from_keys
from cutpurse.tomlfile import read_keys, read_toml
from cutpurse.words import UserError, named, printable
from cutpurse.world.actors import Rulebook
from cutpurse.world.site import Room, Site

LARGEST_MAP = 200
MOST_CREATURES = 500
THIEF = "@"
RESERVED = "#. "
STANDARD_LEGEND = {
    **{code: LegendKeys(terrain=kind.name) for code, kind in TERRAIN.items()},
    "+": LegendKeys(feature="door"),
    "=": LegendKeys(feature="window"),
    "*": LegendKeys(feature="lamp"),
    "<": LegendKeys(feature="gate"),
    THIEF: LegendKeys(),
}


class Scenario:
    def __init__(self, table: Mapping[str, Any]) -> None:
        version = table.get("version")
        if isinstance(version, int) and version > VERSION:
            raise UserError(f"It is in format {version}, which needs a newer Cutpurse.")
        self._keys = read_keys(table, ScenarioKeys)
        self._legend = STANDARD_LEGEND | dict(_read_legend(self._keys.legend))
        self._rows = _read_map(self._keys.map)
        self.commands = self._keys.commands
        self.build(0)  # so that a mistake is found at once

    @classmethod
    def read(cls, path: Path) -> "Scenario":
        file = find_scenario(path)
        with _at(printable(str(path))):
            return cls(read_toml(file))

    def build(self, seed: int | str) -> Site:
        keys = self._keys
        squares = [((x, y), symbol) for y, r in enumerate(self._rows) for x, symbol in enumerate(r)]
        # What the file leaves out must not vary with the seed, so it is built with other dice.
        site = Site(printable(keys.name), self._terrain(), SeededDice("scenario"))
        site.goal, site.dawn = printable(keys.goal), keys.dawn
        site.lit, site.welcome, site.hardship = not keys.dark, keys.welcome, keys.hardship
        site.moonlit, site.masonry, site.din = keys.moonlit, keys.masonry, keys.din
        if keys.kind:
            with _at("kind"):
                site.kind = named("kind of site", keys.kind, PLANS)
        site.floors = [self._area(site, area, "floors") for area in keys.floors]
        site.rooms = [
            Room(
                printable(room.name),
                self._area(site, room.area, "rooms"),
                room.private or room.secure,
                room.secure,
                room.warded,
                lit=room.lit,
            )
            for room in keys.rooms
        ]
        drawn = [(pos, symbol) for pos, symbol in squares if symbol not in RESERVED]
        if sum(bool(self._legend[symbol].creature) for _, symbol in drawn) > MOST_CREATURES:
            raise UserError(f"map: There are more than {MOST_CREATURES} creatures.")
        for build in (legend.furnish, legend.connect):
            for pos, symbol in drawn:
                with _at(f"legend.{symbol}"):
                    build(site, pos, self._legend[symbol])
        scene = Scene(site)
        for pos, symbol in drawn:
            with _at(f"legend.{symbol}"):
                legend.populate(scene, pos, self._legend[symbol])
        self._add_thief(scene, [pos for pos, symbol in drawn if symbol == THIEF])
        site.dice, site.seed = SeededDice(seed), printable(str(seed))
        return site

    def _terrain(self) -> list[str]:
        codes = {}
        for y, row in enumerate(self._rows):
            for x, symbol in enumerate(row):
                if symbol not in self._legend:
                    raise UserError(f"map: '{printable(symbol)}' at {x},{y} is not in the legend.")
                if symbol not in codes:
                    with _at(f"legend.{symbol}"):
                        codes[symbol] = legend.terrain_code(self._legend[symbol])
        return ["".join(codes[symbol] for symbol in row) for row in self._rows]

    def _area(self, site: Site, area: tuple[int, int, int, int], key: str) -> Rect:
        x, y, width, height = area
        if (x + width - 1, y + height - 1) not in site.bounds:
            raise UserError(f"{key}: The area {list(area)} runs off the map.")
        return Rect(*area)

    def _add_thief(self, scene: Scene, starts: list[Pos]) -> None:
        if len(starts) != 1:
            raise UserError(f"map: It needs one @ for the thief, and has {len(starts)}.")
        keys = self._keys
        rules = Rulebook(keys.rules == "minimalist", keys.talent_bonus, keys.talent_target)
        with _at("thief"):
            thief = scene.site.thieves["you"] = from_keys("you", starts[0], keys.thief, rules)
        if known := cased(scene.site, keys.cased):
            memory.learn(scene.site, thief, known)
        scene.site.has_prize |= any(item.prize for item in thief.carried())
        for creature in gaze.known_to(scene, thief):
            in_sight = creature.pos in scene.geometry.sight(thief.pos)
            if creature.hostile and creature.state == "calm" and not creature.patrol and in_sight:
                minds.pursue(creature, thief)


def _read_legend(table: Mapping[str, Any]) -> Iterator[tuple[str, LegendKeys]]:
    for key, entry in table.items():
        symbol = normalize("NFC", key)
        if len(symbol) != 1 or symbol in RESERVED or not symbol.isprintable():
            raise UserError(
                f"legend: '{printable(key[:20])}' must be one character, and not # . or space."
            )
        yield symbol, read_keys(entry, LegendKeys, f"legend.{symbol}")


def _read_map(drawing: str) -> list[str]:
    lines = [line.rstrip() for line in normalize("NFC", drawing).split("\n")]
    rows = dedent("\n".join(line for line in lines if line)).split("\n")
    width = max(map(len, rows))
    if max(width, len(rows)) > LARGEST_MAP:
        raise UserError(f"map: It can be at most {LARGEST_MAP} squares each way.")
    return [row.ljust(width) for row in rows]


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from error
