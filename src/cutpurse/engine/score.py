"""Leaving, and what the night was worth."""

from msgspec.structs import replace

from cutpurse.content.items import QUALITIES
from cutpurse.engine import inventory
from cutpurse.engine.event import Event
from cutpurse.engine.naming import is_disguised
from cutpurse.engine.scene import Scene
from cutpurse.messages.view import Ending
from cutpurse.world.actors import Thief
from cutpurse.world.site import Site
from cutpurse.world.things import BETTER, IDENTIFIED, Item


class Left(Event):
    says = "You turn up your collar, and are nobody in particular."
    tone = "good"


def depart(scene: Scene, thief: Thief) -> None:
    scene.tell(thief, Left())
    thief.fate, thief.tally.left_on = "escaped", scene.site.turn


def parting_warning(scene: Scene, thief: Thief) -> str:
    contract = thief.career.contract if thief.career else None
    short = scene.site.has_prize and not has_prize(thief) and not (contract and contract.met)
    return "You do not have the prize, and cannot come back." if short else ""


def loot(thief: Thief) -> int:
    goods = sum([price(item, guessing=not thief.fate) for item in thief.carried() if not item.own])
    return max(0, goods + max(0, thief.cash - thief.tally.cash_brought))


def price(item: Item, guessing: bool) -> int:
    """What the fence pays, which is more for what the thief knows. A guess goes by appearances."""
    if guessing and item.insight < IDENTIFIED:
        if item.insight < BETTER and item.quality != "average":
            item = replace(item, quality="average")
        if is_disguised(item):
            return 0
    value = inventory.value(item)
    return min(value, value * QUALITIES.fence[item.insight] // 100)


def is_guesswork(thief: Thief) -> bool:
    """Once the night is over, `loot` gives the true figure."""
    unknown = (item.insight < IDENTIFIED and not item.own for item in thief.carried())
    return not thief.fate and any(unknown)


def has_prize(thief: Thief) -> bool:
    return thief.tally.rescued or any(item.prize for item in thief.carried())


def ending(site: Site, thief: Thief, prize_is_out: bool = False) -> Ending | None:
    if not thief.fate:
        return None
    if thief.fate != "escaped":
        return Ending(thief.fate, False, thief.epitaph, (("Loot lost", loot(thief)),), 0)
    clean = not thief.tally.spotted and not thief.tally.harmed
    lines = [("Loot", loot(thief))]
    if clean:
        lines.append(("Doubled: unseen, and nobody hurt", loot(thief)))
    if (has_prize(thief) or prize_is_out) and site.dawn is not None:
        lines.append(("Turns left before dawn", max(0, site.dawn - thief.tally.left_on)))
    won = has_prize(thief) or not site.has_prize
    if not won:
        headline = "Away, but without the prize"
    else:
        headline = (
            "Away clean: they never knew you were there" if clean else "Away, though not unnoticed"
        )
    return Ending(thief.fate, won, headline, tuple(lines), sum(points for _, points in lines))
