"""Experience: the character's, and the lockpicker's."""

from cutpurse.content.tuning import TUNING
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.world.actors import Thief
from cutpurse.world.things import Lock

LOCKS = TUNING.locks
SKILL_LIMITS = {"lockpicking": 10, "mechanics": 10, "trickery": 50, "martial-arts": 50}


class ExperienceGained(Event):
    amount: int


class SkillRaised(Event):
    says = "Your fingers have learnt something: {skill} is now {rank}."
    tone = "good"
    skill: str
    rank: int


def gain_experience(scene: Scene, thief: Thief, amount: int) -> None:
    if amount:
        thief.experience += amount
        scene.tell(thief, ExperienceGained(amount))


def learn_from_action(thief: Thief, lock: Lock) -> int:
    """Each lock has only so much to teach, or a hard one could be farmed."""
    paid = lock.lessons.get(thief.id, 0)
    lesson = min(LOCKS.small_lesson, LOCKS.lesson_limit - paid)
    lock.lessons[thief.id] = paid + lesson
    thief.practice += lesson
    return lesson


def learn_from_opening(thief: Thief, lock: Lock) -> int:
    if thief.id in lock.opened_by:
        return 0
    lock.opened_by.append(thief.id)
    thief.practice += LOCKS.large_lesson
    return LOCKS.large_lesson


def absorb_practice(scene: Scene, thief: Thief) -> None:
    """Not in mid-attempt, where it would falsify the odds that were shown."""
    if thief.task and thief.task.committed and thief.task.command:
        return
    rank = thief.skills.get("lockpicking", 0) + 1
    if rank <= SKILL_LIMITS["lockpicking"] and thief.practice >= LOCKS.rank_cost * rank:
        thief.practice -= LOCKS.rank_cost * rank
        thief.skills["lockpicking"] = rank
        scene.tell(thief, SkillRaised("Lockpicking", rank))
