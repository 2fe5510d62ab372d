"""The talent roll, as this thief makes it here, and what Lore tells."""

from cutpurse.content.callings import SKILLS, Recipe
from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import stats
from cutpurse.engine.naming import item_name
from cutpurse.engine.scene import Scene
from cutpurse.rules.talents import Climb, Talent, pocket_modifier
from cutpurse.rules.theft import Pickpocket
from cutpurse.words import listed
from cutpurse.world.actors import Creature, Thief

TALENTS = TUNING.talents


def plain(thief: Thief, name: str, modifier: int = 0) -> Talent:
    """With nothing added for the place or the thief's condition."""
    rules = thief.rules
    return Talent(
        thief.level, modifier, name in thief.talents, rules.talent_bonus, rules.talent_target
    )


def talent(scene: Scene, thief: Thief, name: str, modifier: int = 0) -> Talent:
    return plain(thief, name, modifier + circumstances(scene, thief) + stats.knack(thief, name))


def climbing(scene: Scene, thief: Thief) -> Climb:
    trained = "climbing" in thief.talents
    return Climb(thief.level, circumstances(scene, thief) + stats.knack(thief, "climbing"), trained)


def circumstances(scene: Scene, thief: Thief) -> int:
    return scene.site.hardship + TALENTS.affliction_modifier * len(stats.afflictions(thief))


def pocket_check(thief: Thief, victim_level: int, unawareness: int = 0) -> Pickpocket | Talent:
    if thief.rules.minimalist:
        return plain(thief, "delicate-tasks", pocket_modifier(victim_level))
    return Pickpocket(thief.attributes.dexterity, thief.rank, victim_level, unawareness)


def working(check: Talent) -> str:
    own = f"{check.added - check.modifier:+}" if check.trained else " (no talent)"
    return f"d20{own}{f' {check.modifier:+}' if check.modifier else ''} to reach {check.target}"


def pocket_working(check: Pickpocket | Talent) -> str:
    if isinstance(check, Talent):
        return working(check)
    return f"{check.skill}+d100 to beat {check.vigilance}+d100"


def lore_of(creature: Creature) -> str:
    immunities = CREATURES[creature.kind].immunities
    goods = listed([item_name(item) for item in creature.holds], "and then") or "nothing"
    proof = f" Immune to {listed(immunities)}." if immunities else ""
    return f"Holds {goods}. Its weak spot gives you +{TUNING.talents.weak_spot} to hit.{proof}"


def recipe_check(scene: Scene, thief: Thief, recipe: Recipe) -> Talent | None:
    return talent(scene, thief, recipe.talent) if recipe.talent else None


def bar_to_making(thief: Thief, recipe: Recipe) -> str | None:
    if all(stats.skill(thief, name) >= rank for name, rank in recipe.skills.items()):
        return None
    ranks = [f"{SKILLS[name].name} {rank}" for name, rank in recipe.skills.items()]
    return f"That takes {listed(ranks)}."
