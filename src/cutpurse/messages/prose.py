"""A view in sentences, for anyone who is not looking at the map."""

from cutpurse.grid import COMPASS, DIRECTIONS, bearing, distance, step
from cutpurse.messages.session import Page
from cutpurse.messages.view import Ending, Offer, View
from cutpurse.words import capital, listed

MOST_LANDMARKS = 10


def situation(view: View) -> list[str]:
    """What matters this turn."""
    if view.ending:
        return _ending(view.ending)
    me = view.me
    dawn = f" Dawn in {view.dawn_in}." if view.dawn_in and view.dawn_in > 0 else ""
    room = f" {capital(view.room)}." if view.room else ""
    lines = [f"Turn {view.turn}.{dawn}{room} {me.cover}, {me.standing}. HP {me.hp} of {me.max_hp}."]
    lines += [f"{capital(', '.join(map(str, me.effects)))}."] * bool(me.effects)
    lines += [
        f"{capital(figure.name)}{'' if figure.seen else ', heard'}, "
        f"{bearing(me.at, figure.at)}: {figure.doing}, facing {COMPASS[figure.facing]}."
        for figure in sorted(view.figures, key=lambda figure: distance(me.at, figure.at))
    ]
    watched = ["your square"] * (me.at in view.watched)
    watched += [COMPASS[way] for way in DIRECTIONS if step(me.at, way) in view.watched]
    if watched:
        lines.append(f"Watched next turn: {listed(watched)}.")
    if view.question:
        return [*lines, view.question.text, *map(choice, view.question.answers)]
    return lines + [choice(offer) for offer in view.offers]


def surroundings(view: View) -> list[str]:
    """The lie of the land, and the places that `travel` knows by name."""
    at = view.me.at
    lines = [f"{view.site}. {view.goal}".strip(), f"You are at {at[0]},{at[1]}."]
    if walls := [COMPASS[way] for way in DIRECTIONS if _is_wall(view, *step(at, way))]:
        lines.append(f"Walls: {listed(walls)}.")
    things = [
        thing
        for thing in view.things
        if thing.at in view.floor and (thing.landmark or distance(at, thing.at) <= 3)
    ]
    things.sort(key=lambda thing: distance(at, thing.at))
    return lines + [
        f"{capital(thing.name)}, {bearing(at, thing.at)}, at {thing.at[0]},{thing.at[1]}."
        for thing in things[:MOST_LANDMARKS]
    ]


def choice(offer: Offer) -> str:
    subject = f" ({offer.subject})" if offer.subject else ""
    if offer.refusal:
        return f"Not '{offer.command}'{subject}: {offer.refusal}"
    noise = f"noise {offer.noise}" if offer.noise else ""
    terms = [offer.label, offer.odds, offer.timing, noise, *offer.notes]
    return f"'{offer.command}'{subject}: {'; '.join(filter(None, terms))}. {offer.warning}".strip()


def paragraphs(pages: list[Page]) -> list[str]:
    return [" ".join((f"{page.title}.", *page.lines)) for page in pages]


def _ending(ending: Ending) -> list[str]:
    lines = [f"{label}: {points}." for label, points in ending.lines]
    return [f"{ending.headline}.", *lines, f"Score: {ending.score}."]


def _is_wall(view: View, x: int, y: int) -> bool:
    return (x, y) not in view.floor or view.terrain[y][x] in "#&% "
