"""Forms: how they are learnt, what they get a thief past, and what makes them slip."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.forms import FORMS, Access, Form
from cutpurse.content.tuning import TUNING
from cutpurse.engine import stats
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.words import counted, indefinite, listed
from cutpurse.world.actors import Actor, Creature, Thief
from cutpurse.world.site import Site

DISGUISED = "disguised"
DISTRACTIONS = ("confused", "hallucinating")
_ACTS = {
    "armed": "go armed",
    "douse": "douse lamps",
    "spike": "meddle with the ale",
    "get": "pick things up",
    "disarm": "disarm traps",
}


class FormLearnt(Event):
    says = "You have the walk and the manner now: Copy Cat can make you {name}{proviso}."
    tone = "good"
    form: str
    name: str
    proviso: str


class DisguiseFaltered(Event):
    says = "You are {cause}, and your face flickers. It will hold for {left}."
    tone = "alert"
    cause: str
    turns: int
    left: str


class SanityLost(Event):
    says = "You will not forget that in a hurry."
    tone = "bad"
    sanity: int


def worn_by(actor: Actor) -> Form | None:
    return FORMS[actor.form] if DISGUISED in actor.effects else None


def passes(site: Site, thief: Thief, pos: Pos) -> bool:
    """Whether the face that the thief wears belongs on this square."""
    return bool((form := worn_by(thief)) and belongs(form, site, pos))


def belongs(form: Form, site: Site, pos: Pos) -> bool:
    room = site.room_at(pos)
    access: Access = "common"
    if room and room.private:
        access = "secure" if room.secure else "private"
    return access in form.rooms


def excuses(thief: Thief, act: str) -> bool:
    return bool((form := worn_by(thief)) and act in form.acts)


def resembles(thief: Thief, creature: Creature) -> bool:
    form = worn_by(thief)
    return bool(form) and thief.form in (creature.kind, CREATURES[creature.kind].calling)


def title(form: Form) -> str:
    """A capital letter marks a proper name, which takes no article."""
    return form.name if form.name[:1].isupper() else indefinite(form.name)


def licence(form: Form) -> str:
    rooms = f"passes in {listed(form.rooms)} rooms" if form.rooms else "passes with its own kind"
    acts = [_ACTS.get(act, act) for act in form.acts]
    return f"{rooms}, and may {listed(acts)}" if acts else rooms


def lesson(scene: Scene, thief: Thief, name: str, victim: str) -> list[str]:
    """What this victim would teach of a form that the thief has the skill to wear."""
    if not _teaches(scene, thief, name, victim):
        return []
    form, count = FORMS[name], len(thief.studies.get(name, ())) + 1
    progress = f", {count} of {form.victims}" * (count < form.victims)
    wearable = stats.skill(thief, "trickery") >= max(1, form.trickery)
    return [f"teaches {title(form)}'s face{progress}"] * wearable


def study(scene: Scene, thief: Thief, name: str, victim: str) -> None:
    if not _teaches(scene, thief, name, victim):
        return
    victims = thief.studies.setdefault(name, [])
    victims.append(_identity(scene, victim))
    if len(victims) >= (form := FORMS[name]).victims:
        thief.forms.append(name)
        too_hard = stats.skill(thief, "trickery") < max(1, form.trickery)
        proviso = f", at Trickery {form.trickery}" * too_hard
        scene.tell(thief, FormLearnt(name, title(form), proviso))


def _teaches(scene: Scene, thief: Thief, name: str, victim: str) -> bool:
    """Each victim counts once."""
    unlearnt = name in FORMS and name not in thief.forms
    return unlearnt and _identity(scene, victim) not in thief.studies.get(name, ())


def _identity(scene: Scene, victim: str) -> str:
    """A creature's id is its own only within one site."""
    return victim if victim in scene.site.thieves else f"{scene.site.seed}/{victim}"


def falter(scene: Scene, thief: Thief, cause: str) -> None:
    """A blow to the concentration halves what is left of a disguise."""
    if DISGUISED in thief.effects:
        left = thief.effects[DISGUISED] = max(1, thief.effects[DISGUISED] // 2)
        scene.tell(thief, DisguiseFaltered(cause, left, counted(left, "turn")))
        scene.shock(thief, "Your disguise is slipping.")


def horrify(scene: Scene, thief: Thief) -> None:
    thief.sanity = max(0, thief.sanity - TUNING.trickery.horror)
    scene.tell(thief, SanityLost(thief.sanity))
    falter(scene, thief, "shaken")
