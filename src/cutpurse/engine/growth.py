"""Experience: the character's, and the lockpicker's."""

from collections.abc import Collection

from cutpurse.content.callings import SKILLS
from cutpurse.content.tuning import TUNING
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.world.actors import Thief
from cutpurse.world.things import Lock

LOCKS = TUNING.locks
GROWTH = TUNING.growth
MANA_PER_LEVEL = 2


class ExperienceGained(Event):
    amount: int


class SkillRaised(Event):
    says = "Your {skill} is now {rank}."
    tone = "good"
    skill: str
    rank: int


class LevelGained(Event):
    says = "You reach level {level}, and have {points} skill points to spend."
    tone = "good"
    level: int
    points: int


def experience_for(level: int) -> int:
    return GROWTH.experience_step * max(0, level - 1) ** 2


def hit_dice(talents: Collection[str], level: int) -> int:
    """Each die counts at its mean, so that no thief is born unlucky."""
    sides = 6 if "toughness" in talents else 4
    return (level * (sides + 1) + 1) // 2


def gain_experience(scene: Scene, thief: Thief, amount: int) -> None:
    if not amount:
        return
    thief.experience += amount
    scene.tell(thief, ExperienceGained(amount))
    # Levels that were drained still count as earned: only restoration gives them back.
    while (earned := thief.level + thief.drained.levels) < GROWTH.top_level:
        if thief.experience < max(1, experience_for(earned + 1)):
            break
        hp = hit_dice(thief.talents, earned + 1) - hit_dice(thief.talents, earned)
        thief.level += 1
        thief.hp, thief.max_hp = thief.hp + hp, thief.max_hp + hp
        thief.mana, thief.max_mana = thief.mana + MANA_PER_LEVEL, thief.max_mana + MANA_PER_LEVEL
        thief.skill_points += GROWTH.points_per_level
        scene.tell(thief, LevelGained(thief.level, thief.skill_points))


def learn_from_action(thief: Thief, lock: Lock) -> int:
    """Each lock has only so much to teach, or a hard one could be farmed."""
    paid = lock.lessons.get(thief.id, 0)
    lesson = 0 if lock.arcane else min(LOCKS.small_lesson, LOCKS.lesson_limit - paid)
    lock.lessons[thief.id] = paid + lesson
    thief.practice += lesson
    return lesson


def learn_from_opening(thief: Thief, lock: Lock) -> int:
    if lock.arcane or thief.id in lock.opened_by:
        return 0
    lock.opened_by.append(thief.id)
    thief.practice += LOCKS.large_lesson
    return LOCKS.large_lesson


def absorb_practice(scene: Scene, thief: Thief) -> None:
    """Not in mid-attempt, where it would falsify the odds that were shown."""
    if thief.task and thief.task.committed and thief.task.command:
        return
    rank = thief.skills.get("lockpicking", 0) + 1
    if rank <= SKILLS["lockpicking"].limit and thief.practice >= LOCKS.rank_cost * rank:
        thief.practice -= LOCKS.rank_cost * rank
        thief.skills["lockpicking"] = rank
        scene.tell(thief, SkillRaised("Lockpicking", rank))
