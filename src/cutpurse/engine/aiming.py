"""Commands that are aimed at a neighbouring square, or further."""

from collections.abc import Iterable
from typing import Self

from cutpurse.content.scenery import FEATURES, FeatureKind
from cutpurse.engine.act import Command
from cutpurse.engine.event import Refusal
from cutpurse.engine.scene import Scene
from cutpurse.grid import DIRECTIONS, Direction, Pos, step
from cutpurse.world.actors import Creature, Thief
from cutpurse.world.things import Feature

Aim = Direction | Pos


class Adjacent(Command, frozen=True):
    direction: Direction

    def target(self, thief: Thief) -> Pos:
        return step(thief.pos, self.direction)


class AtFeature(Adjacent, frozen=True):
    @classmethod
    def suits(cls, scene: Scene, thief: Thief, pos: Pos, feature: Feature) -> bool:
        """Whether to show the command, even if only to say why it would be refused."""
        raise NotImplementedError

    @classmethod
    def on_offer(cls, scene: Scene, thief: Thief) -> Iterable[Self]:
        for direction in DIRECTIONS:
            pos = step(thief.pos, direction)
            if (feature := scene.site.features.get(pos)) and cls.suits(scene, thief, pos, feature):
                yield cls(direction)

    def feature(self, scene: Scene, thief: Thief) -> tuple[Pos, Feature, FeatureKind]:
        pos = self.target(thief)
        if not (feature := scene.site.features.get(pos)):
            raise Refusal(f"There is nothing there to {self.verb}.")
        return pos, feature, FEATURES[feature.kind]


class AtCreature(Adjacent, frozen=True):
    @classmethod
    def on_offer(cls, scene: Scene, thief: Thief) -> Iterable[Self]:
        occupied = {creature.pos for creature in scene.site.creatures.values()}
        return [cls(way) for way in DIRECTIONS if step(thief.pos, way) in occupied]

    def creature(self, scene: Scene, thief: Thief) -> Creature:
        if not (creature := scene.creature_at(self.target(thief))):
            raise Refusal("There is nobody there.")
        return creature
