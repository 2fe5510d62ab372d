import csv
import json
import signal
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from cutpurse.cli.main import main
from cutpurse.lab.summary import wilson

BOTS = """
import os, pathlib, time
from cutpurse.lab import Bot

class Quitter(Bot):
    def choose(self, view, news):
        if view.turn < 3:
            return "search"
        return "leave" if any(o.verb == "leave" for o in view.offers) else "travel way out"

class Faulty(Quitter):
    def choose(self, view, news):
        print("chatter")
        if view.seed == "s/1":
            return 1 / 0
        return "dance" if view.seed == "s/2" else super().choose(view, news)

class Dawdler(Quitter):
    def choose(self, view, news):
        if view.seed == "s/2":
            pathlib.Path(__file__).with_name("dawdling").touch()
            time.sleep(600)
        return super().choose(view, news)
"""


@pytest.fixture
def order(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return lambda bot, more: [
        *("simulate", "--bot", f"{tmp_path}/mine.py:{bot}", "--heist", "cottage", "--seed", "s"),
        *more.split(),
    ]


def report(words):
    found = json.loads(CliRunner().invoke(main, [*words, "--json"]).stdout)
    assert found.pop("cpu_seconds") > 0
    return found


def test_the_report_is_the_same_on_two_processes_and_on_a_dask_cluster(order):
    here = report(order("Quitter", "--runs 3 --jobs 2"))
    assert (here["runs"], here["wins"], here["errors"]) == (3, 0, 0)
    assert here["causes"] == {"Away, but without the prize": 3}
    assert here["checks"]["perception"]["tries"] == 6
    keys = {"n_workers": 1, "threads_per_worker": 1, "processes": False, "protocol": "tcp"}
    with LocalCluster(host="127.0.0.1", dashboard_address="127.0.0.1:0", **keys) as cluster:
        assert report(order("Quitter", f"--runs 3 --scheduler {cluster.scheduler_address}")) == here


def test_an_error_names_its_seed_and_the_other_runs_go_on(order, tmp_path):
    plot = tmp_path / "plot.svg"
    outcome = CliRunner().invoke(main, order("Faulty", f"--runs 4 --jobs 1 --csv --plot {plot}"))
    assert outcome.exit_code == 1
    assert "ZeroDivisionError" in outcome.stderr
    assert "--specialist ranger --seed s/1" in outcome.stderr
    assert "Stuck: 200 commands in a row took no time" in outcome.stderr
    rows = csv.DictReader(outcome.stdout.splitlines())
    causes = {row["name"]: row["runs"] for row in rows if row["table"] == "cause"}
    assert causes == {"Error": "2", "Away, but without the prize": "2"}
    assert "Causes of loss" in plot.read_text()


def test_ctrl_c_keeps_the_runs_that_are_done(order, tmp_path):
    words = [sys.executable, "-m", "cutpurse", *order("Dawdler", "--runs 9 --jobs 1 --json")]
    with subprocess.Popen(
        words,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (tmp_path / "dawdling").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        printed, complaint = process.communicate(timeout=60)
    found = json.loads(printed)
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert found["runs"] in (1, 2)  # the second may still be on its way back
    assert f"Stopped after {found['runs']} of 9 runs" in complaint


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--bot carefull", "careful"),
        ("--bot nowhere.py:Mine", "Cannot load nowhere.py"),
        ("--bot json:JSONDecoder", "no subclass"),
        ("--heist castle", "castle"),
        ("--level 3", "needs --heist"),
        ("--json --csv", "only one"),
        ("--plot report.txt", ".png"),
    ],
)
def test_bad_orders_are_refused_before_any_run(words, told):
    outcome = CliRunner().invoke(main, ["simulate", *words.split()])
    assert outcome.exit_code
    assert told in outcome.stderr


def test_intervals_are_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
