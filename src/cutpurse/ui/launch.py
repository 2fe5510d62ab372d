"""Starting the screen."""

import os

from cutpurse.messages.session import Session
from cutpurse.ui.playing import open_screen


def play_on_screen(session: Session) -> bool:
    """True if the player asks for another game."""
    # Textual reads these as it is imported. Its defaults make Escape and each frame lag.
    os.environ.setdefault("ESCDELAY", "25")
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from cutpurse.ui.app import Cutpurse

    screen = open_screen(session)
    app = Cutpurse(screen)
    if error := app.run():
        raise error
    if app.return_code:
        raise SystemExit(app.return_code)
    return screen.again
