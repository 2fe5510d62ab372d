"""Everything that a thief can do. A new action is one class, listed here."""

from functools import lru_cache

from cutpurse.engine.act import Command
from cutpurse.engine.actions import (
    answers,
    carrying,
    dealing,
    distractions,
    fighting,
    forcing,
    lockpicking,
    magic,
    moving,
    opening,
    pockets,
    travel,
    undertaking,
    waiting,
)
from cutpurse.engine.parsing import parse

# In the order in which their offers are shown.
COMMANDS: tuple[type[Command], ...] = (
    pockets.Pickpocket,
    pockets.Rob,
    fighting.Sap,
    fighting.Attack,
    fighting.Block,
    dealing.Give,
    dealing.Talk,
    undertaking.Frisk,
    undertaking.Stash,
    undertaking.Drag,
    opening.Open,
    lockpicking.Pick,
    forcing.Pry,
    forcing.Smash,
    moving.Move,
    moving.Leave,
    moving.Stairs,
    carrying.Get,
    opening.Close,
    opening.Bolt,
    distractions.Douse,
    distractions.Knock,
    distractions.Throw,
    distractions.Say,
    magic.Cast,
    magic.Zap,
    magic.Drink,
    magic.Eat,
    carrying.Drop,
    carrying.Stow,
    carrying.Ready,
    carrying.Wield,
    carrying.Wear,
    travel.Travel,
    waiting.Wait,
    waiting.Watch,
    answers.Continue,
    answers.Stop,
)
VERBS = {command.verb: command for command in COMMANDS}


@lru_cache(maxsize=256)
def read_command(line: str) -> Command:
    return parse(line, VERBS)
