"""The character sheet."""

from cutpurse.content.creatures import SPECIALISTS
from cutpurse.engine import growth, stats
from cutpurse.engine.scene import Scene
from cutpurse.messages.session import Page
from cutpurse.words import capital
from cutpurse.world.actors import Thief


def sheet(scene: Scene, thief: Thief) -> list[Page]:
    body = thief.attributes
    who = (
        SPECIALISTS[thief.specialist].about,
        f"Str {body.strength}  Dex {body.dexterity}  Con {body.constitution}  "
        f"Int {body.intelligence}  Wis {body.wisdom}  Chr {body.charisma}",
        f"HP {thief.hp}/{thief.max_hp}  Defence {stats.defence(thief)}  "
        f"Experience {thief.experience}  Guild rank {thief.rank}",
    )
    skills = "  ".join(
        f"{_title(name)} {thief.skills.get(name, 0)}" for name in growth.SKILL_LIMITS
    )
    return [
        Page(f"{capital(thief.specialist)}, level {thief.level}", who),
        Page("Skills", (skills,)),
    ]


def _title(name: str) -> str:
    return name.replace("-", " ").title()
