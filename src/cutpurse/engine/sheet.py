"""The character sheet."""

from msgspec.structs import astuple

from cutpurse.content.callings import SKILLS, TALENTS
from cutpurse.content.forms import FORMS
from cutpurse.content.harms import IMMUNITIES
from cutpurse.engine import disguise, growth, stats, talents
from cutpurse.engine.scene import Scene
from cutpurse.messages.session import Page
from cutpurse.rules.talents import attack_bonus, backstab_bonus
from cutpurse.words import capital, counted, listed, percent
from cutpurse.world.actors import Luck, Thief


def sheet(scene: Scene, thief: Thief) -> list[Page]:
    body, hardship = thief.attributes, scene.site.hardship
    earned = thief.level + thief.drained.levels
    goal = f" of {growth.experience_for(earned + 1)}" * (earned < growth.GROWTH.top_level)
    leaning = "chaotic" if thief.alignment < 0 else "lawful" if thief.alignment else "neutral"
    rules = "minimalist" if thief.rules.minimalist else "standard"
    who = (
        f"Str {body.strength}  Dex {body.dexterity}  Con {body.constitution}  "
        f"Int {body.intelligence}  Wis {body.wisdom}  Chr {stats.charisma(thief)}",
        f"HP {thief.hp}/{thief.max_hp}  Attack {attack_bonus(thief.level):+}  "
        f"Defence {stats.defence(thief)}  Absorption {stats.absorption(thief)}  "
        f"Speed {stats.speed(thief)}",
        f"Experience {thief.experience}{goal}  Guild rank {thief.rank}  "
        f"Alignment {thief.alignment} ({leaning})",
        *_condition(thief),
    )
    skills = (
        "  ".join(f"{skill.name} {stats.skill(thief, name)}" for name, skill in SKILLS.items()),
        *_fingers(thief),
    )
    return [
        Page(f"{capital(thief.specialist)}, level {thief.level}, {rules} rules", who),
        Page(f"Skills ({thief.skill_points} points to spend)", skills),
        Page(
            f"Talents ({hardship:+} in this place)" if hardship else "Talents",
            tuple(_talent(scene, thief, name) for name in thief.talents),
        ),
        Page("Forms for Copy Cat", _forms(thief) or ("None yet. Rob a servant.",)),
        Page("The ledger of luck", tuple(luck_ledger(thief))),
    ]


def luck_ledger(thief: Thief) -> list[str]:
    """The successes that the odds promised, against those that the dice gave."""
    if not thief.luck:
        return ["Nothing has been left to chance."]
    rows = {rule.replace("-", " "): luck for rule, luck in sorted(thief.luck.items())}
    rows["in all"] = Luck(*map(sum, zip(*map(astuple, rows.values()), strict=True)))
    return [
        f"{'':<18}{'tries':>6}{'expected':>10}{'won':>6}{'luck':>8}",
        *(
            f"{rule:<18}{row.tries:>6}{row.expected:>10.1f}{row.won:>6}"
            f"{row.won - row.expected:>+z8.1f}"
            for rule, row in rows.items()
        ),
    ]


def _condition(thief: Thief) -> list[str]:
    lost = thief.drained
    losses = {
        counted(lost.levels, "level"): lost.levels,
        f"{lost.max_hp} HP": lost.max_hp,
        f"{lost.strength} Str": lost.strength,
        f"{lost.constitution} Con": lost.constitution,
    }
    drained = listed([name for name, amount in losses.items() if amount])
    proof = listed([t.replace("-", " ") for t in IMMUNITIES if stats.is_immune(thief, t)])
    lines = {
        f"Drained of {drained}, until the temple or a potion restores you.": drained,
        f"Immunities: {proof}.": proof,
        "Displaced: half of all blows do no damage.": stats.is_displaced(thief),
    }
    return [line for line, holds in lines.items() if holds]


def _fingers(thief: Thief) -> list[str]:
    if thief.rules.minimalist:
        roll = talents.working(talents.plain(thief, "delicate-tasks"))
        return [f"Pockets and locks: {roll}, less a mark's levels above 5 or a lock's difficulty"]
    rank = thief.skills.get("lockpicking", 0) + 1
    goal = f"{thief.practice} of {growth.LOCKS.rank_cost * rank}"
    learning = rank <= SKILLS["lockpicking"].limit
    return [f"Practice towards the next rank of Lockpicking: {goal}"] * learning


def _talent(scene: Scene, thief: Thief, name: str) -> str:
    figure = {
        "toughness": "d6",
        "backstab": f"{backstab_bonus(thief.level, thief.rules.talent_bonus):+}",
        "climbing": percent(talents.climbing(scene, thief).chance()),
    }.get(name) or percent(talents.talent(scene, thief, name).chance())
    return f"{capital(name.replace('-', ' '))} {figure}: {TALENTS[name]}"


def _forms(thief: Thief) -> tuple[str, ...]:
    learnt = [
        f"{capital(FORMS[name].name)}: {disguise.licence(FORMS[name])}." for name in thief.forms
    ]
    begun = [
        f"{capital(FORMS[name].name)}: {len(victims)} of {FORMS[name].victims} studied."
        for name, victims in thief.studies.items()
        if name not in thief.forms
    ]
    return (*learnt, *begun)
