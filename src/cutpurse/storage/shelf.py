"""The folder of saved games, and a game that saves itself."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import mkstemp

from platformdirs import user_data_path

from cutpurse.game.solo import Solo
from cutpurse.messages.report import Report
from cutpurse.storage.savefile import SaveFile
from cutpurse.words import UserError, unknown

SUFFIX = ".sqlite"


class SavedGame(Solo):
    """A command is on disk before its result is shown."""

    def __init__(self, file: SaveFile) -> None:
        try:
            realm = file.load()
        except UserError:
            file.close()
            raise
        super().__init__(realm)
        self.file = file
        file.path.touch()  # it is now the last game played

    def send(self, line: str) -> list[Report]:
        reports = super().send(line)
        self.file.store(self.realm)
        return reports

    def close(self) -> None:
        self.file.close()


def home() -> Path:
    return Path(os.environ.get("CUTPURSE_HOME") or user_data_path("cutpurse", appauthor=False))


def saves() -> list[Path]:
    """The last played comes first."""
    paths = (home() / "saves").glob(f"*{SUFFIX}")
    return sorted(paths, key=_last_played, reverse=True)


def start(game: Solo, label: str) -> SavedGame:
    folder = home() / "saves"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The random part keeps a new game from ever taking the name of an old one.
        handle, draft = mkstemp(".new", f"{label}-", folder)
        os.close(handle)
        return SavedGame(SaveFile.create(Path(draft).with_suffix(SUFFIX), game.realm))
    except OSError as error:
        advice = "Set CUTPURSE_HOME to a folder that you can write to."
        raise UserError(f"Cannot save in {folder}: {error.strerror}. {advice}") from error


def resume(name: str) -> SavedGame:
    paths = {path.stem: path for path in saves()}
    if name not in paths:
        raise UserError(unknown("saved game", name, paths))
    return SavedGame(SaveFile(paths[name]))


def resume_last() -> SavedGame | None:
    """The last game played, unless it is over."""
    for path in saves()[:1]:
        with closing(SaveFile(path)) as file:
            finished = file.header().finished
        return None if finished else SavedGame(SaveFile(path))
    return None


def _last_played(path: Path) -> float:
    return max(part.stat().st_mtime for part in path.parent.glob(f"{path.name}*"))
