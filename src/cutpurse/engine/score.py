"""What a night was worth."""

from cutpurse.engine import inventory
from cutpurse.engine.naming import is_disguised
from cutpurse.messages.view import Ending
from cutpurse.world.actors import Thief
from cutpurse.world.site import Site


def loot(thief: Thief) -> int:
    """What is not yet identified is valued only when the job is over."""
    taken = [item for item in thief.carried() if not item.own]
    goods = sum(inventory.value(item) for item in taken if thief.fate or not is_disguised(item))
    return goods + max(0, thief.cash - thief.tally.cash_brought)


def has_prize(thief: Thief) -> bool:
    return any(item.prize for item in thief.carried())


def ending(site: Site, thief: Thief) -> Ending | None:
    if not thief.fate:
        return None
    if thief.fate != "escaped":
        return Ending(thief.fate, False, thief.epitaph, (("Loot lost", loot(thief)),), 0)
    clean = not thief.tally.spotted and not thief.tally.harmed
    lines = [("Loot", loot(thief))]
    if clean:
        lines.append(("Doubled: unseen, and nobody hurt", loot(thief)))
    if has_prize(thief) and site.dawn is not None:
        lines.append(("Turns left before dawn", max(0, site.dawn - thief.tally.left_on)))
    won = has_prize(thief) or not site.has_prize
    if not won:
        headline = "Away, but without the prize"
    else:
        headline = (
            "Away clean: they never knew you were there" if clean else "Away, though not unnoticed"
        )
    return Ending(thief.fate, won, headline, tuple(lines), sum(points for _, points in lines))
