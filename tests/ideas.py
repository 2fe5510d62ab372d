"""What a generated site is made of. The tests try a few seeds, and the benchmarks many."""

from cutpurse.content.items import ITEMS
from cutpurse.content.scenery import TERRAIN

from table import census

# What each kind is sure to have, whatever the seed.
IDEAS = {
    "cottage": {"spaniel", "neighbour", "lamp", "everyday lock"},
    "house": {"steward", "ledger", "cipher", "ivy", "creaking floor", "herbs", "double door"},
    "tavern": {"drinker", "cardsharp", "locked ice-chest", "locked crate", "gossip", "jug"},
    "pharmacy": {"trap", "trap-makers-bill", "nightshade", "locked poison-cabinet"},
    "weapon-shop": {"alarm", "trap", "locked iron-door", "smith"},
    "coach-yard": {"locked wagon", "locked mail-coach", "garden wall", "bloodhound", "padlock"},
    "sewers": {"sneak-thief", "evil-fairy", "goblin", "nan-grabble", "water", "locked hoard"},
    "manor": {"masquer", "major-domo", "servant", "gossip"},
    "bank": {"locked iron-door", "double door", "cipher", "ward", "locked great-safe"},
    "tower": {"scroll", "thought-form", "ward", "ivy", "poltergeist"},
    "astral-vault": {"thought-form", "archmage", "void", "portal", "ward", "trap", "cipher"},
}


def parts(site):
    found = {TERRAIN[code].name for code in "".join(site.terrain)}
    found |= {part for kind in census(site) for part in (kind, ITEMS[kind].category)}
    found |= {part for trap in site.traps.values() for part in (trap.kind, "trap")}
    found |= {part for c in site.creatures.values() for part in (c.kind, c.knows and "gossip")}
    found |= {room.warded and "ward" for room in site.rooms}
    for feature in site.features.values():
        found |= {feature.kind, feature.twin and "double door"}
        found.add(feature.bolt and f"bolted {feature.kind}")
        if lock := feature.lock:
            found |= {f"locked {feature.kind}", lock.penalty}
            found.add("padlock" if lock.padlock else lock.inside and "everyday lock")
    return found
