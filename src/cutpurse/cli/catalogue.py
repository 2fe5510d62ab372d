"""The rules that `odds` and `roll` know: their options, their checks and their outcomes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cutpurse.rules.check import Check
from cutpurse.rules.locks import Force, LockAction, LockAttempt
from cutpurse.rules.talents import TALENT_BONUS, TALENT_TARGET, Talent
from cutpurse.rules.theft import Pickpocket


@dataclass(frozen=True)
class Number:
    name: str
    help: str
    default: int | None = None
    low: int = 0
    high: int = 99


@dataclass(frozen=True)
class Word:
    name: str
    help: str
    choices: tuple[str, ...]  # the first is the default
    repeats: bool = False


@dataclass(frozen=True)
class Flag:
    name: str
    help: str


@dataclass(frozen=True)
class Rule:
    name: str
    about: str
    example: str
    options: tuple[Number | Word | Flag, ...]
    check: Callable[..., Check[Any]]  # takes the options by name
    outcomes: tuple[str, str]  # what is asked about, and its opposite
    happens: Callable[[Any], object] = bool
    means: Callable[[Any], Mapping[str, Fraction]] = lambda _: {}


DEX = Number("dex", "Dexterity.", 10)
LEVEL = Number("level", "The thief's level.", 1)
MODIFIER = Number("modifier", "Added to the roll.", 0, low=-99)
UNTRAINED = Flag("untrained", "The thief lacks the talent.")

RULES = (
    Rule(
        "pickpocket",
        "Lift the first thing that a creature holds.",
        "--dex 14 --rank 1 --target-level 0..10",
        (DEX, Number("rank", "Guild rank.", 0), Number("target-level", "The mark's level.")),
        lambda dex, rank, target_level: Pickpocket(dex, rank, target_level),
        ("success", "failure"),
    ),
    Rule(
        "lock",
        "Pick a lock before the first failure.",
        "--dex 8 --skill 0 --difficulty 1 --complexity 3",
        (
            DEX,
            Number("skill", "Lockpicking.", 0),
            Number("difficulty", "What each check must reach."),
            Number("complexity", "The progress needed.", low=1, high=500),
            Word("tool", "The pick.", ("improvised", "set")),
        ),
        lambda dex, skill, difficulty, complexity, tool: LockAttempt(
            LockAction(dex, skill, difficulty, tool), complexity
        ),
        ("open", "fail"),
        means=lambda attempt: {"actions": attempt.mean_actions()},
    ),
    Rule(
        "force",
        "Pry or smash something open at one heave.",
        "--str 10 --toughness 18..35 --leverage 6",
        (
            Number("str", "Strength.", 10),
            Number("toughness", "18 for a thin door, 25 for oak, 35 for iron."),
            Number("leverage", "6 with a crowbar.", 0),
        ),
        lambda str, toughness, leverage: Force(str, toughness, leverage),
        ("open", "fail"),
    ),
    Rule(
        "talent",
        "Sneak, search, listen, read or disarm.",
        "--level 1..14",
        (
            LEVEL,
            Number("bonus", "Added to the level.", TALENT_BONUS, low=-99),
            Number("target", "What the roll must reach.", TALENT_TARGET),
            MODIFIER,
            UNTRAINED,
        ),
        lambda level, bonus, target, modifier, untrained: Talent(
            level, modifier, not untrained, bonus, target
        ),
        ("success", "failure"),
    ),
)
