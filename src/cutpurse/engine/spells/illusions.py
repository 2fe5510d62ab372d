"""Copy Cat and Hide in Shadows."""

from cutpurse.content.forms import FORMS
from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, stats
from cutpurse.engine.event import Refusal
from cutpurse.engine.spells.casting import Casting, Working
from cutpurse.words import indefinite, slug, unknown


def copy_cat(casting: Casting) -> Working:
    scene, thief = casting.scene, casting.thief
    if not thief.forms:
        raise Refusal("You know no form yet. Pick a servant's pocket to learn one.")
    name = slug(casting.choice or thief.forms[-1])
    if name not in thief.forms:
        raise Refusal(unknown("form that you know called", name, thief.forms))
    form = FORMS[name]
    if casting.trickery < form.trickery:
        raise Refusal(f"To pass for {indefinite(form.name)} takes Trickery {form.trickery}.")
    distractions = stats.is_hungry(thief) + len({"confused", "hallucinating"} & {*thief.effects})
    turns = max(1, casting.turns * thief.sanity // 100 // 2**distractions)

    def apply() -> None:
        for actor in casting.recipients():
            actor.form = name
        casting.bestow(
            disguise.DISGUISED, f"You are {indefinite(form.name)}, and always were.", turns
        )
        faces = [wearer.id for wearer in casting.gang()]
        for creature in scene.creatures():
            # Only those who have the thief in their sights know who is under the new face.
            if creature.quarry in faces and creature.state != "chasing":
                creature.quarry = None

    notes = [f"lasts {turns} turns", disguise.licence(form)]
    return Working(apply=apply, notes=notes, label=f"Copy Cat: {form.name}")


def hide_in_shadows(casting: Casting) -> Working:
    vanishes = casting.trickery >= TUNING.trickery.invisible_from

    def apply() -> None:
        casting.bestow("shadowed", "The shadows lean your way.")
        if vanishes:
            casting.bestow("invisible", "You look for your hands, and do not find them.")

    how = "invisible until you attack" if vanishes else "you count as unlit"
    notes = [f"lasts {casting.turns} turns", how, f"+{2 + casting.trickery // 10} to Stealth"]
    return Working(apply=apply, notes=notes)
