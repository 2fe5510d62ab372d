"""Darkness and noise, as tools."""

from tcod.los import bresenham

from cutpurse.content.scenery import FEATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import inventory
from cutpurse.engine.act import Act, Command, Preview
from cutpurse.engine.aiming import Aim, AtFeature
from cutpurse.engine.event import Event, Refusal
from cutpurse.engine.naming import item_name
from cutpurse.engine.parsing import Text
from cutpurse.engine.scene import Scene
from cutpurse.engine.stats import TURN
from cutpurse.grid import STEPS, Pos
from cutpurse.world.actors import Task, Thief
from cutpurse.world.things import COINS, Feature

NOISE = TUNING.noise


class Doused(Event):
    says = "You pinch out the {feature}."
    feature: str


class Knocked(Event):
    says = "You rap twice."


class Threw(Event):
    says = "You throw {name}. It clatters down."
    item: str
    count: int
    name: str


class Said(Event):
    says = 'You say, "{text}"'
    tone = "speech"
    who: str
    text: str


class Douse(AtFeature, frozen=True):
    """Put out a lamp."""

    verb = "douse"

    @classmethod
    def suits(cls, scene: Scene, thief: Thief, pos: Pos, feature: Feature) -> bool:
        return feature.lit and not FEATURES[feature.kind].fixed

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        _, feature, kind = self.feature(scene, thief)
        if not feature.lit:
            raise Refusal(f"The {kind.name} is not alight.")
        if kind.fixed:
            raise Refusal(f"You cannot put out the {kind.name}.")

        def perform(_: Task) -> None:
            feature.lit = False
            scene.geometry.changed()
            scene.tell(thief, Doused(kind.name))

        preview = Preview(notes=["a guard who sees it out will come to light it"])
        return Act(label="douse", perform=perform, crime="furtive", preview=lambda: preview)


class Knock(Command, frozen=True):
    """Make a noise here, to draw the nearest guard."""

    verb = "knock"

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        def perform(_: Task) -> None:
            scene.tell(thief, Knocked())
            scene.sound(thief.pos, NOISE.knock)

        return Act(label="knock", perform=perform, preview=lambda: Preview(noise=NOISE.knock))


class Throw(Command, frozen=True):
    """Throw something (or a coin) in a direction or at a square, to make a noise there."""

    verb = "throw"
    item: str
    aim: Aim

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        item = inventory.find(thief, self.item)
        flight = _flight(scene, thief.pos, self.aim)
        if not flight:
            raise Refusal("There is no room to throw that way.")

        def perform(_: Task) -> None:
            thrown = inventory.release(thief, item, None if item.kind == COINS else 1)
            scene.tell(thief, Threw(thrown.kind, thrown.count, item_name(thrown)))
            inventory.put_down(scene.site, flight[-1], thrown)
            scene.sound(flight[-1], NOISE.throw)

        return Act(
            label="throw",
            perform=perform,
            points=TURN * (1 + inventory.turns_to_reach(thief, item)),
            preview=lambda: Preview(noise=NOISE.throw, noise_at=flight[-1], area=flight),
        )


class Say(Command, frozen=True):
    """Say something under your breath. Only other thieves hear it."""

    verb = "say"
    text: Text

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        def perform(_: Task) -> None:
            scene.show(thief.pos, Said(thief.id, self.text), TUNING.senses.voices)

        return Act(label="say", perform=perform, points=0)


def _flight(scene: Scene, origin: Pos, aim: Aim) -> list[Pos]:
    reach = TUNING.kit.throw_range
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
