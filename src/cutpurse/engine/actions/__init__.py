"""Everything that a thief can do. A new action is one class, listed here."""

from functools import lru_cache

from cutpurse.engine.act import Command
from cutpurse.engine.actions import (
    answers,
    carrying,
    climbing,
    crafts,
    dealing,
    distractions,
    fighting,
    forcing,
    lockpicking,
    magic,
    moving,
    opening,
    pockets,
    reading,
    scouting,
    training,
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
    scouting.Hide,
    scouting.Disarm,
    moving.Move,
    climbing.Climb,
    crafts.Spike,
    moving.Leave,
    moving.Stairs,
    carrying.Get,
    opening.Close,
    opening.Bolt,
    distractions.Douse,
    scouting.Listen,
    scouting.Peek,
    reading.Study,
    scouting.Search,
    scouting.Comb,
    scouting.Track,
    distractions.Knock,
    distractions.Throw,
    distractions.Say,
    magic.Cast,
    magic.Zap,
    magic.Drink,
    magic.Eat,
    reading.Read,
    crafts.Craft,
    crafts.Coat,
    lockpicking.Activate,
    training.Train,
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
