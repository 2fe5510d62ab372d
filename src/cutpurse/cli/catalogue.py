"""The rules that `odds` and `roll` know: their options, their checks and their outcomes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cutpurse.rules.check import Check
from cutpurse.rules.locks import Force, LockAction, LockAttempt
from cutpurse.rules.magic import Cast
from cutpurse.rules.melee import Damage, Fells, Place, Strike, Vitals, thought_form_round
from cutpurse.rules.talents import (
    KEEPS_FOOTING,
    TALENT_BONUS,
    TALENT_TARGET,
    Climb,
    Talent,
    backstab_bonus,
    pocket_modifier,
)
from cutpurse.rules.theft import MonsterTheft, Pickpocket
from cutpurse.rules.trickery import (
    CRITICAL_PER_MILLE,
    WARINESS,
    Contest,
    Notices,
    monster_resistance,
)
from cutpurse.words import UserError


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
BONUS = Number("bonus", "Added to the level.", TALENT_BONUS, low=-99)
TARGET = Number("target", "What the roll must reach.", TALENT_TARGET)
CHR = Number("chr", "Charisma.", 10)
TRICKERY = Number("trickery", "The Trickery skill.", 0)
DEFENCE = Number("defence", "The defender's defence.", 0, low=-99)
BLOCK = Word("block", "A place that is blocked.", ("none", "high", "centre", "low"), repeats=True)


def _places(blocks: tuple[Any, ...]) -> tuple[Place, ...]:
    return tuple(place for place in blocks if place != "none")


def _monster_theft(
    thief_level: int, level: int, dex: int, slots: int, in_use: int, immune: bool
) -> MonsterTheft:
    if in_use > slots:
        raise UserError(f"--in-use ({in_use}) cannot be more than --slots ({slots}).")
    return MonsterTheft(
        thief_level, level, dex, (True,) * in_use + (False,) * (slots - in_use), immune
    )


RULES = (
    Rule(
        "pickpocket",
        "Lift the first thing that a creature holds.",
        "--dex 14 --rank 1 --target-level 0..10",
        (
            DEX,
            Number("rank", "Guild rank.", 0),
            Number("target-level", "The mark's level."),
            Number("unawareness", "Of a mark who is another thief.", 0),
        ),
        lambda dex, rank, target_level, unawareness: Pickpocket(
            dex, rank, target_level, unawareness
        ),
        ("success", "failure"),
    ),
    Rule(
        "monster-theft",
        "One pulse of a thieving creature beside you.",
        "--thief-level 2 --level 1..24 --dex 14 --slots 4 --in-use 1",
        (
            Number("thief-level", "The creature's level."),
            LEVEL,
            DEX,
            Number("slots", "Filled slots.", 1),
            Number("in-use", "How many of those are in use.", 0),
            Flag("immune", "You are immune to theft."),
        ),
        _monster_theft,
        ("stolen", "kept"),
        happens=lambda slot: slot is not None,
    ),
    Rule(
        "thought-form",
        "One round of five draining touches, from full HP.",
        "--level 0..10 --str 12 --con 12 --hp 25 --defence 0 --block centre",
        (
            LEVEL,
            Number("str", "Strength.", 10),
            Number("con", "Constitution.", 10),
            Number("hp", "Hit points.", 15, low=1, high=9999),
            DEFENCE,
            BLOCK,
            Flag("immune", "You are immune to negative energy."),
        ),
        lambda level, str, con, hp, defence, block, immune: thought_form_round(
            Vitals(hp, hp, level, str, con), defence, _places(block), immune
        ),
        ("death", "survival"),
        happens=lambda aftermath: aftermath.death,
        means=lambda round: {"hits": round.mean(lambda aftermath: aftermath.hits)},
    ),
    Rule(
        "strike",
        "One blow in melee, by anyone.",
        "--attack 0..10 --defence 1 --block centre",
        (
            Number("attack", "The attacker's bonus.", 0, low=-99),
            DEFENCE,
            Word("place", "Where it is aimed.", ("centre", "high", "low")),
            BLOCK,
        ),
        lambda attack, defence, place, block: Strike(attack, defence, place, _places(block)),
        ("hit", "miss"),
    ),
    Rule(
        "damage",
        "Whether one hit takes all of its victim's HP.",
        "--die 4 --multiplier 2 --hp 1..8",
        (
            Number("die", "The sides of the weapon's die.", 4),
            Number("hp", "The victim's hit points.", 1, low=1, high=9999),
            Number("multiplier", "2 for a backstab.", 1, low=1),
            Number("absorption", "The victim's armour.", 0),
            Flag("displaced", "The victim is displaced."),
            Number("martial-arts", "For criticals, with fists or a small weapon.", 0, high=50),
        ),
        lambda die, hp, multiplier, absorption, displaced, martial_arts: Fells(
            Damage(
                die, 0, multiplier, absorption, False, displaced, CRITICAL_PER_MILLE * martial_arts
            ),
            hp,
        ),
        ("kill", "survival"),
        means=lambda hit: {"damage": hit.damage.mean(int)},
    ),
    Rule(
        "spell",
        "Cast a spell.",
        "--trickery 0..20 --spell-level 5 --chr 12",
        (TRICKERY, Number("spell-level", "0 for the Guild's spells.", 0), CHR),
        lambda trickery, spell_level, chr: Cast(trickery, spell_level, chr),
        ("success", "failure"),
    ),
    Rule(
        "trick",
        "Work Sheep's Clothing or Sly Tongue on one mind.",
        "--chr 14 --trickery 12..20 --target-level 3 --smart",
        (
            CHR,
            TRICKERY,
            Number("target-level", "A monster's level.", 0),
            Flag("smart", "The monster is smart."),
            Number("wis", "Another thief's Wisdom, which replaces a monster's level.", 0),
            Number("tricks", "Tricks already tried on this mind tonight.", 0),
            Number("target-unawareness", "Stunned 15, confused 25, blind 20, hallucinating 10.", 0),
            Number("unawareness", "The caster's own.", 0),
            Flag("same-form", "The caster wears the target's form."),
        ),
        lambda chr, trickery, target_level, smart, wis, tricks, target_unawareness, unawareness, same_form: (  # noqa: E501
            Contest(
                chr,
                trickery,
                (wis or monster_resistance(target_level, smart)) + WARINESS * tricks,
                target_unawareness,
                unawareness,
                same_form,
            )
        ),
        ("success", "failure"),
    ),
    Rule(
        "notice",
        "Feel another thief's hand in your pocket.",
        "--wis 10 --thief-dex 10..18 --failed",
        (
            Number("wis", "The victim's Wisdom.", 10),
            Number("thief-dex", "The other thief's Dexterity.", 10),
            Flag("failed", "The theft failed."),
            Number("unawareness", "The victim's.", 0),
        ),
        lambda wis, thief_dex, failed, unawareness: Notices(wis, thief_dex, failed, unawareness),
        ("noticed", "unnoticed"),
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
            BONUS,
            TARGET,
            MODIFIER,
            UNTRAINED,
        ),
        lambda level, bonus, target, modifier, untrained: Talent(
            level, modifier, not untrained, bonus, target
        ),
        ("success", "failure"),
    ),
    Rule(
        "climb",
        "Climb a wall.",
        "--level 1..14",
        (LEVEL, MODIFIER, UNTRAINED),
        lambda level, modifier, untrained: Climb(level, modifier, not untrained),
        ("success", "failure"),
    ),
    Rule(
        "backstab",
        "Strike the unaware, before any weapon's bonus.",
        "--level 1..14 --defence 5",
        (LEVEL, DEFENCE, BONUS),
        lambda level, defence, bonus: Strike(backstab_bonus(level, bonus), defence),
        ("hit", "miss"),
    ),
    Rule(
        "minimalist-pocket",
        "Pick a pocket under the minimalist rules.",
        "--level 4 --target-level 4..10",
        (LEVEL, Number("target-level", "The mark's level."), BONUS, TARGET, UNTRAINED),
        lambda level, target_level, bonus, target, untrained: Talent(
            level, pocket_modifier(target_level), not untrained, bonus, target
        ),
        ("success", "failure"),
    ),
    Rule(
        "minimalist-lock",
        "Pick a lock under the minimalist rules.",
        "--level 4 --difficulty 0..8",
        (LEVEL, Number("difficulty", "Taken off the roll."), BONUS, TARGET, UNTRAINED),
        lambda level, difficulty, bonus, target, untrained: Talent(
            level, -difficulty, not untrained, bonus, target
        ),
        ("open", "fail"),
    ),
    Rule(
        "footing",
        "Take a step while confused.",
        "",
        (),
        lambda: KEEPS_FOOTING,
        ("success", "failure"),
    ),
)
