"""Bots, and playing many games with them. See docs/bots.md."""

from cutpurse.lab.bot import Adviser, Bot
from cutpurse.messages.report import Report
from cutpurse.messages.view import View

__all__ = ["Adviser", "Bot", "Report", "View"]
