"""What is done on the spot, whatever the plan: a blow, a draught, a spell."""

import re
from collections.abc import Callable, Iterable

from cutpurse.grid import distance
from cutpurse.lab.bot import Adviser
from cutpurse.lab.craft.kit import WEAPONS, Kit
from cutpurse.lab.craft.style import Style
from cutpurse.messages.view import Figure, Offer, View

FAIR_ODDS = 0.55
FRAIL = 12  # HP


class Reflexes:
    def __init__(self, game: Adviser, style: Style, kit: Kit) -> None:
        self._game, self._style, self._kit = game, style, kit

    def act(self, view: View) -> str | None:
        offers = [offer for offer in view.offers if not offer.refusal]
        chasers = [f for f in view.figures if f.state == "chasing" and f.minds == "you"]
        near = [f for f in chasers if distance(f.at, view.me.at) <= 3]
        return (
            _first(offers, lambda o: o.verb == "block" and not self._is_blocking(view))
            or _first(offers, lambda o: "makes it your pet" in o.notes)
            or _first(offers, lambda o: o.label == "give the Guild's sign" and view.me.has_prize)
            or self._mend(view)
            or (self._escape(view, near) if near else None)
            or self._strike(view, offers, near)
            or self._arm(view, near)
        )

    def cast(self, view: View, spell: str) -> str | None:
        """The command, if the spell is known, affordable and likely to work."""
        offer = self._game.preview(f"cast {spell}")
        sound = not offer.refusal and not offer.needs_aim and (offer.chance or 1) >= FAIR_ODDS
        return offer.command if sound and view.me.mana else None

    def veil(self, view: View) -> str | None:
        return None if has_effect(view, "shadowed") else self.cast(view, "hide-in-shadows")

    def _is_blocking(self, view: View) -> bool:
        return any(effect.name.startswith("blocking") for effect in view.me.effects)

    def _mend(self, view: View) -> str | None:
        if 5 * view.me.hp < 2 * view.me.max_hp and "healing-draught" in self._kit.held:
            return "drink healing-draught"
        return None

    def _escape(self, view: View, near: list[Figure]) -> str | None:
        if not self._style.fear:
            return None
        x, y = min((f.at for f in near), key=lambda at: distance(at, view.me.at))
        unspoilt = [f for f in near if not f.doing.startswith("confused")]
        if not unspoilt or has_effect(view, "invisible"):
            return None
        vanishing = self._game.preview("cast hide-in-shadows")
        if "invisible until you attack" in vanishing.notes:
            return self.cast(view, "hide-in-shadows")
        for spell in ("sheeps-clothing", f"fear {x},{y}"):
            notes = self._game.preview(f"cast {spell}").notes
            if not any("immune" in note for note in notes) and (command := self.cast(view, spell)):
                return command
        return None

    def _strike(self, view: View, offers: list[Offer], near: list[Figure]) -> str | None:
        violence = self._style.violence if not view.career or view.career.place == "job" else ""
        if violence == "sap" and (sap := _first(offers, lambda o: o.verb == "sap" and _unseen(o))):
            return sap
        pursuers = {figure.at: figure for figure in near}
        for offer in offers:
            if offer.verb != "attack" or not offer.at:
                continue
            foe = pursuers.get(offer.at)
            cornered = foe and not has_effect(view, "invisible") and self._must_fight(foe, offer)
            if violence == "blade" or cornered:
                return self._draw(view) or offer.command
        return None

    def _must_fight(self, foe: Figure, attack: Offer) -> bool:
        """People only arrest, and the strong are better outrun. A frail beast is fought."""
        told = " ".join(self._game.look(foe.at)[0].lines)
        frail = (hp := re.search(r"HP (\d+)", told)) is not None and int(hp[1]) <= FRAIL
        return frail and "Kills you" in told and (attack.chance or 0) > 0.3

    def _arm(self, view: View, near: list[Figure]) -> str | None:
        at_work = not view.career or view.career.place == "job"
        if self._style.violence == "blade" and at_work:
            return self._draw(view)
        if has_effect(view, "armed") and not near:
            drawn = next(h for h in self._kit.held.values() if h.place == "wielded")
            return self._possible(f"ready {drawn.handle}") or self._possible(f"stow {drawn.handle}")
        return None

    def _draw(self, view: View) -> str | None:
        weapon = self._kit.best(WEAPONS)
        if not weapon or has_effect(view, "armed"):
            return None
        return self._possible(f"wield {weapon.handle}")

    def _possible(self, command: str) -> str | None:
        return None if self._game.preview(command).refusal else command


def has_effect(view: View, name: str) -> bool:
    return any(effect.name == name for effect in view.me.effects)


def _first(offers: Iterable[Offer], wanted: Callable[[Offer], bool]) -> str | None:
    return next((offer.command for offer in offers if wanted(offer)), None)


def _unseen(offer: Offer) -> bool:
    return "will see you" not in offer.warning
