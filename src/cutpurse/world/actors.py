"""Thieves and creatures."""

from typing import Literal

from msgspec import Struct, field

from cutpurse.grid import Direction, Pos
from cutpurse.messages.report import Report
from cutpurse.messages.view import Fate, State, Thing
from cutpurse.rules.melee import Place
from cutpurse.rules.talents import TALENT_BONUS, TALENT_TARGET
from cutpurse.world.career import Career
from cutpurse.world.things import Item, Writing

Order = Literal["follow", "fight", "wait", "come"]
WHOLE_MIND = 100  # sanity


class Stance(Struct, frozen=True, array_like=True):
    pos: Pos
    facing: Direction


class Actor(Struct, kw_only=True, omit_defaults=True):
    id: str
    pos: Pos
    level: int
    hp: int
    max_hp: int
    facing: Direction = "s"
    effects: dict[str, int] = {}  # the turns that each has left
    form: str = ""  # worn while the effect "disguised" lasts
    hp_masked: int = 0  # when the form was put on, so that only later wounds show
    tricked: int = 0  # tricks tried on this mind tonight


class Creature(Actor, kw_only=True):
    kind: str
    name: str
    holds: list[Item] = []  # front first
    state: State = "calm"
    hostile: bool = False
    wary: bool = False
    suspicion: int = 0
    cried_out: bool = False  # it has named its quarry in this chase
    quarry: str | None = None
    goal: Pos | None = None
    patience: int = 0  # turns before it gives up what it is doing
    post: Stance | None = None
    sleeps: bool = False  # at its post
    patrol: list[Stance] = []  # one for each turn of the loop
    beat: int = 0
    steals: bool = False
    retreating: bool = False  # for the rest of the night
    spoken_to: bool = False
    knows: Writing | None = None  # and tells anyone who stops to talk
    prize: bool = False  # the job is to free it
    afflicter: str | None = None  # the thief whose fire or poison is at work on it
    master: str | None = None  # of a pet
    order: Order = "follow"
    friend: str | None = None  # the thief whom it takes for one, while "fooled" lasts
    foe: str | None = None  # another creature
    energy: int = 0
    plan: list[Stance] = []  # one for each pulse of the coming turn

    def hunts(self, thief: Actor) -> bool:
        return self.state == "chasing" and self.quarry == thief.id


class Body(Struct, omit_defaults=True):
    """Someone knocked out or, with no time of waking, dead."""

    creature: Creature
    wakes_in: int | None
    missed_in: int | None = None
    found: bool = False


class Attributes(Struct):
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10


class Task(Struct, omit_defaults=True):
    """What a thief has chosen to do, and how far it has got."""

    command: str
    spent: int = 0  # points towards the present round
    rounds: int = 0
    progress: int = 0
    recovery: int = 0
    held: list[Report] = []  # told when the recovery ends
    familiar: list[str] = []  # creatures whose presence is no longer news
    braved: list[str] = []  # watchers whose gaze the thief has chosen to stand in
    forewarned: list[str] = []
    identity: str = ""  # of what it works on, which must stay the same
    noted: dict[str, str] = {}  # what each creature was last seen doing
    committed: bool = False  # stopping takes time
    question: str = ""


class Tally(Struct, omit_defaults=True):
    """How the night has gone."""

    cash_brought: int = 0
    spotted: int = 0
    harmed: int = 0  # people struck or frightened
    killed: int = 0
    lifted: int = 0  # things taken from pockets
    rescued: bool = False  # the creature who is the prize is at heel
    left_on: int = 0  # the turn


class Luck(Struct):
    """The gambles of one kind that a thief has taken."""

    tries: int = 0
    expected: float = 0
    won: int = 0


class Losses(Struct, omit_defaults=True):
    """What restoration would give back."""

    levels: int = 0
    max_hp: int = 0
    strength: int = 0
    constitution: int = 0


class Memory(Struct, omit_defaults=True):
    terrain: list[str] = []
    things: dict[Pos, Thing] = {}
    visited: list[Pos] = []  # things that exploring has stopped for
    studied: dict[str, int] = {}  # turns for which each patrol has been followed
    tracked: list[str] = []  # patrols whose whole round is known
    combinations: list[str] = []
    lore: list[str] = []  # creatures whose weak spot is known
    baffled: dict[str, int] = {}  # the level at which each creature defeated the thief's lore
    revealed: list[str] = []  # watchers who gave themselves away this turn


class Rulebook(Struct, frozen=True, omit_defaults=True):
    minimalist: bool = False
    talent_bonus: int = TALENT_BONUS
    talent_target: int = TALENT_TARGET


class Thief(Actor, kw_only=True):
    specialist: str
    talents: list[str]
    attributes: Attributes
    mana: int
    max_mana: int
    rules: Rulebook = Rulebook()
    skill_points: int = 0
    rank: int = 0
    cash: int = 0
    experience: int = 0
    alignment: int = 0  # negative is chaotic
    skills: dict[str, int] = {}
    practice: int = 0  # lockpicking experience towards the next rank
    spells: list[str] = []  # learnt apart from Trickery and Guild rank
    drained: Losses = field(default_factory=Losses)
    potency: dict[str, int] = {}  # the Trickery behind each effect
    studies: dict[str, list[str]] = {}  # the victims who count towards each form
    forms: list[str] = []
    projecting: bool = False
    sanity: int = WHOLE_MIND
    unfed: int = 0  # turns
    allies: list[str] = []  # a gang is two thieves who name each other
    enemies: list[str] = []
    truce_with: str | None = None  # while "fooled" lasts
    last_theft: int | None = None  # the turn of the last try at another thief's pocket
    idle: bool = False  # away from the keys, and so not to be robbed
    blocks: list[Place] = []
    dragging: str | None = None
    wielded: Item | None = None
    worn: list[Item] = []
    belt: list[Item] = []
    pack: list[Item] = []
    in_hand: Item | None = None  # waiting for room
    task: Task | None = None
    tally: Tally = field(default_factory=Tally)
    memory: Memory = field(default_factory=Memory)
    fate: Fate | None = None
    epitaph: str = ""
    luck: dict[str, Luck] = {}
    career: Career | None = None
    kennel: list[Creature] = []  # pets that wait for the thief to get out of jail

    def slots(self) -> list[Item]:
        """What a hand can reach without opening the pack, things in use first."""
        return [*self.in_use(), *self.belt]

    def in_use(self) -> list[Item]:
        return [self.wielded, *self.worn] if self.wielded else list(self.worn)

    def carried(self) -> list[Item]:
        items = self.in_use() + self.belt + self.pack
        return [*items, self.in_hand] if self.in_hand else items
