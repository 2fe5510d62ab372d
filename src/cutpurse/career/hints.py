"""The first night and day teach by hints, each chosen by what is in view."""

from cutpurse.career.guild import is_too_honest
from cutpurse.grid import distance
from cutpurse.messages.view import View
from cutpurse.world.actors import Thief
from cutpurse.world.career import Career

FIRST_STEPS = 4  # turns
NEAR = 4  # squares


def hint(view: View, thief: Thief, career: Career) -> str:
    if view.ending or not view.career:
        return ""
    if view.career.place == "job":
        return _on_the_job(view) if career.night == 1 else ""
    if view.career.place == "jail":
        return "`errands` for bail." if view.errands else ""
    return _in_the_city(view, thief)


def _on_the_job(view: View) -> str:
    me, verbs = view.me, {offer.verb for offer in view.offers if not offer.refusal}
    if view.question:
        return "Going on keeps your progress. Withdrawing loses it, and keeps you safe."
    if me.standing == "hunted":
        return "Run. Shut a door behind you, or get under a table or into a hedge."
    if me.standing == "watched":
        return "You are in view. Step off the watched squares before three turns are up."
    if me.has_prize:
        return "`leave` ends the job." if "leave" in verbs else "`leave` heads for the way out."
    if "pick" in verbs:
        return "`pick` works the lock, at the odds shown. If it fails, try again."
    if any(distance(square, me.at) <= NEAR for square in view.watched):
        return "Only the tinted, watched squares will be seen next turn. `wait` lets a gaze pass."
    if "douse" in verbs:
        return "You are seen from 7 squares in light, and 2 in shadow. `douse` puts the lamp out."
    if "pickpocket" in verbs:
        return "`pickpocket` tries a pocket. The owner never notices a failure."
    if view.turn < FIRST_STEPS:
        return "`move` to walk, or `explore` to look round. Nothing happens until you act."
    return "Walk into doors, windows and cupboards to open them. `explore` finds what is left."


def _in_the_city(view: View, thief: Thief) -> str:
    if view.me.standing == "hunted":
        return "Nobody can touch you in the Guild hall or the temple."
    if is_too_honest(thief):
        if any(offer.verb == "rob" and not offer.warning for offer in view.offers):
            return "`rob` keeps trying a pocket until it works."
        return "The Guild takes nobody honest, so pick a pocket first. `errands` finds a mark."
    if thief.rank and view.me.skill_points > 1:
        return "`train` spends your skill points. `errands` does business."
    if any(offer.verb != "travel" for offer in view.errands):
        return "`errands` to do business."
    return "`errands` to go to the Guild hall, where the work is."
