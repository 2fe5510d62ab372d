"""Forms: how they are learnt, what they get a thief past, and what makes them slip."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.forms import FORMS, Access, Form
from cutpurse.content.tuning import TUNING
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.words import indefinite, listed
from cutpurse.world.actors import Actor, Creature, Thief
from cutpurse.world.site import Site

DISGUISED = "disguised"


class FormLearnt(Event):
    says = "You have the walk and the manner now: Copy Cat can make you {name}."
    tone = "good"
    form: str
    name: str


class DisguiseFaltered(Event):
    says = "You are {cause}, and your face flickers. {turns} turns of it are left."
    tone = "alert"
    cause: str
    turns: int


class SanityLost(Event):
    says = "You will not forget that in a hurry."
    tone = "bad"
    sanity: int


def worn_by(actor: Actor) -> Form | None:
    return FORMS[actor.form] if DISGUISED in actor.effects else None


def passes(site: Site, thief: Thief, pos: Pos) -> bool:
    """Whether the face that the thief wears belongs on this square."""
    if not (form := worn_by(thief)):
        return False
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


def licence(form: Form) -> str:
    rooms = f"passes in {listed(form.rooms)} rooms" if form.rooms else "passes with its own kind"
    acts = [f"go {act}" if act == "armed" else act for act in form.acts]
    return f"{rooms}, and may {listed(acts)}" if acts else rooms


def study(scene: Scene, thief: Thief, name: str, victim: str) -> None:
    """Each victim counts once."""
    if name not in FORMS or name in thief.forms:
        return
    victims, victim = thief.studies.setdefault(name, []), f"{scene.site.seed}/{victim}"
    if victim not in victims:
        victims.append(victim)
    if len(victims) >= FORMS[name].victims:
        thief.forms.append(name)
        scene.tell(thief, FormLearnt(name, indefinite(FORMS[name].name)))


def falter(scene: Scene, thief: Thief, cause: str) -> None:
    """A blow to the concentration halves what is left of a disguise."""
    if DISGUISED in thief.effects:
        left = thief.effects[DISGUISED] = max(1, thief.effects[DISGUISED] // 2)
        scene.tell(thief, DisguiseFaltered(cause, left))
        scene.shock(thief, "Your disguise is slipping.")


def horrify(scene: Scene, thief: Thief) -> None:
    thief.sanity = max(0, thief.sanity - TUNING.trickery.horror)
    scene.tell(thief, SanityLost(thief.sanity))
    falter(scene, thief, "shaken")
