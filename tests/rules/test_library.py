import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cutpurse import rules
from cutpurse.rules import Check, LockAction, LockAttempt, Strike
from cutpurse.rules.locks import TimedAttempt
from cutpurse.rules.melee import Blow, Damage, Lingers, Round, Vitals

MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_examples_run():
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, "library.md", None, 0)
    for result in (doctest.DocTestRunner().run(examples), doctest.testmod(rules)):
        assert result.attempted and not result.failed


@pytest.mark.parametrize("name", rules.__all__)
def test_each_public_name_is_in_the_manual_and_each_check_with_its_fields(name):
    public = getattr(rules, name)
    assert f"`{name}" in MANUAL
    if public in Check.__subclasses__():
        fields = inspect.signature(public).parameters.values()
        bare = ", ".join(str(field.replace(annotation=field.empty)) for field in fields)
        assert f"`{name}({bare})`" in MANUAL


def test_it_imports_with_nothing_but_the_standard_library():
    source = str(Path(rules.__file__).parents[2])
    probe = f"import sys; sys.path.append({source!r}); from cutpurse.rules import *; print(Dice)"
    assert b"Dice" in subprocess.check_output([sys.executable, "-I", "-S", "-c", probe])


@pytest.mark.parametrize(
    "build",
    [
        lambda: LockAction(8, 0, 1, "hairpin"),
        lambda: LockAction(-1, 0, 1),
        lambda: Strike(0, 0, "center"),
        lambda: Strike(0, 0, blocks=("middle",)),
    ],
)
def test_a_value_that_would_give_wrong_odds_is_refused(build):
    with pytest.raises(ValueError, match="must be"):
        build()


def _round(damage, drain, *vitals):
    return Round((Blow(Strike(3, 0), damage, drain),) * 3, Vitals(*vitals))


@pytest.mark.parametrize(
    "check",
    [
        _round(Damage(4), 0, 7, 7, 1, 10, 10),
        _round(Damage(3, displaced=True), 2, 11, 14, 4, 6, 12),
        _round(Damage(0), 3, 3, 40, 9, 18, 8),
        _round(Damage(6, immune=True), 3, 9, 9, 5, 7, 7),
        Lingers(Damage(4, absorption=1, displaced=True), 4),
        TimedAttempt(LockAttempt(LockAction(8, 0, 1), 5), 4),
        TimedAttempt(LockAttempt(LockAction(9, 4, 2, "set"), 12), 2),
        TimedAttempt(LockAttempt(LockAction(8, 0, 1), 5), 0),
    ],
)
def test_a_shortcut_gives_the_odds_of_trying_every_path_of_the_roll(check):
    assert check.odds() == Check.odds(check)
