"""Commands that are aimed at a neighbouring square, or further."""

from collections.abc import Iterable
from typing import Self

from tcod.los import bresenham

from cutpurse.content.scenery import FEATURES, FeatureKind
from cutpurse.content.tuning import TUNING
from cutpurse.engine import gaze, masks
from cutpurse.engine.act import Command
from cutpurse.engine.event import Refusal, Unaimed
from cutpurse.engine.scene import Scene
from cutpurse.grid import STEPS, Direction, Pos, distance, heading, step
from cutpurse.world.actors import Creature, Thief
from cutpurse.world.things import Feature

Aim = Direction | Pos
SIGHT = TUNING.senses.thief_sight


class Adjacent(Command, frozen=True):
    direction: Direction

    def target(self, thief: Thief) -> Pos:
        return step(thief.pos, self.direction)


class AtFeature(Adjacent, frozen=True):
    needs = "fitting"

    @classmethod
    def suits(cls, scene: Scene, thief: Thief, pos: Pos, feature: Feature) -> bool:
        """Whether to show the command, even if only to say why it would be refused."""
        raise NotImplementedError

    @classmethod
    def on_offer(cls, scene: Scene, thief: Thief) -> Iterable[Self]:
        features, ways = scene.site.features, dict[Pos | None, Self]()
        for way, pos in scene.geometry.features_beside(thief.pos):
            # A double door is offered once, though both its leaves are in reach.
            if features[pos].twin not in ways and cls.suits(scene, thief, pos, features[pos]):
                ways[pos] = cls(way)
        return list(ways.values())

    def feature(self, scene: Scene, thief: Thief) -> tuple[Pos, Feature, FeatureKind]:
        pos = self.target(thief)
        if not (feature := scene.site.features.get(pos)):
            raise Refusal(f"There is nothing there to {self.verb}.")
        return pos, feature, FEATURES[feature.kind]


class AtCreature(Adjacent, frozen=True):
    needs = "company"

    @classmethod
    def on_offer(cls, scene: Scene, thief: Thief) -> Iterable[Self]:
        return [
            cls(heading(thief.pos, other.pos))
            for other in sorted(masks.beside(scene, thief), key=lambda other: other.pos)
            if other.master != thief.id and gaze.is_visible(scene, thief, other)
            if not ((person := masks.behind(scene, other)) and masks.in_a_gang(person, thief))
        ]

    def creature(self, scene: Scene, thief: Thief) -> Creature:
        if not (creature := masks.anyone_at(scene, self.target(thief), thief)):
            raise Refusal("There is nobody there.")
        return creature


def line_of_fire(scene: Scene, origin: Pos, aim: Aim | None, reach: int) -> list[Pos]:
    """The squares that something would fly over, up to the first obstacle."""
    if aim is None:
        raise Unaimed("Aim it: add a direction, or a square such as 12,7.")
    if isinstance(aim, str):
        aim = origin[0] + reach * STEPS[aim][0], origin[1] + reach * STEPS[aim][1]
    flight = []
    for x, y in bresenham(origin, aim)[1 : reach + 1].tolist():
        feature = scene.site.features.get((x, y))
        kind = FEATURES[feature.kind] if feature else None
        shut = kind and feature and (kind.solid or (kind.is_opening and not feature.open))
        if shut or scene.geometry.is_solid((x, y)):
            break
        flight.append((x, y))
    return flight


def squares_aimed_at(scene: Scene, thief: Thief, aim: Aim | None) -> list[Pos]:
    """One square in sight, or for a direction all that are in sight that way, nearest first."""
    squares = [aim] if isinstance(aim, tuple) else line_of_fire(scene, thief.pos, aim, SIGHT)
    return [pos for pos in squares if pos in scene.sight(thief)]


def creature_aimed_at(scene: Scene, thief: Thief, aim: Aim | None) -> Creature:
    for pos in squares_aimed_at(scene, thief, aim):
        creature = masks.anyone_at(scene, pos, thief)
        if pos != thief.pos and creature and gaze.is_visible(scene, thief, creature):
            return creature
    raise Refusal("You see nobody there.")


def direction_of(thief: Thief, aim: Aim | None) -> Direction:
    """For an act that reaches no further than an arm."""
    if aim is None:
        raise Unaimed("In which direction?")
    if isinstance(aim, tuple) and distance(thief.pos, aim) != 1:
        raise Refusal("That is out of reach.")
    return heading(thief.pos, aim) if isinstance(aim, tuple) else aim
