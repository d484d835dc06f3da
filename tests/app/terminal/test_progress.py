"""What stands on a terminal while `sim` and `day` are played, and that nothing of it is left."""

import io
import json
import re
import signal
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

from affray.cli import main, watching
from affray.terminal import progress

SIM = ("sim", "duel.json", "-n", 40, "--seed", 1, "--workers", 1)
DAY = ("day", "day.json", "-n", 6, "--seed", 1, "--workers", 1)


class Terminal(io.StringIO):
    """It follows the few codes that draw in place. `frames` are what it showed before each wiping."""

    def __init__(self):
        super().__init__()
        self.lines, self.row, self.frames, self.has_cursor, self._is_fresh = [""], 0, [], True, False

    def isatty(self):
        return True

    def write(self, text):
        for piece in re.findall(r"\x1b\[[0-9;?]*[a-zA-Z]|\n|[^\x1b\r\n]+", text):
            if piece == "\n":
                self.row += 1
                self.lines += [""] * (self.row == len(self.lines))
            elif piece == "\x1b[1A":
                self.row -= 1
                assert self.row >= 0, "it has gone up into what was there before"
            elif piece == "\x1b[2K":
                self.frames += [self.shown] * self._is_fresh
                self.lines[self.row], self._is_fresh = "", False
            elif piece.startswith("\x1b[?25"):
                self.has_cursor = piece.endswith("h")
            elif not piece.startswith("\x1b"):
                self.lines[self.row] += piece
                self._is_fresh = True
        return len(text)

    @property
    def shown(self):
        return "\n".join(line.rstrip() for line in self.lines).rstrip()


@pytest.fixture(autouse=True)
def files_and_a_window(store_path, monkeypatch):
    duel = scenario(pc(name="[red]Kara"), npc(name="Ogre", level=4, health=12, damage=9))
    Path("duel.json").write_text(json.dumps(duel))
    Path("day.json").write_text(json.dumps({"party": pc(), "fights": [{"foes": "level 2", "max_rounds": 4}] * 2}))
    for name, value in {"TERM": "xterm", "COLUMNS": "110", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    # Every result is drawn, however fast the machine.
    monkeypatch.setattr(watching, "_SHARE_TO_STAND", 0)
    monkeypatch.setattr(watching, "SLOW_SECONDS", float("inf"))


def watched(*words, status=None, terminal=None):
    terminal = terminal or Terminal()
    with redirect_stderr(terminal), redirect_stdout(io.StringIO()) as output:
        assert main.main([str(word) for word in words], standalone_mode=False) == status
    return terminal, output.getvalue()


def counts_in(frames):
    return [int(found[1]) for frame in frames if (found := re.match(r"Provisional, after (\d+) ", frame))]


def test_the_cast_comes_first_and_then_estimates_from_ever_more_fights():
    opening, *estimates = watched(*SIM)[0].frames
    assert opening.startswith("Playing the first fight\n")
    assert all("[red]Kara" in frame and "Ogre (level 4" in frame for frame in (opening, *estimates))
    counts = counts_in(estimates)
    assert len(counts) == len(estimates), "each is marked as provisional"
    assert (counts[0], counts[-1], counts) == (1, 40, sorted(counts))
    assert len(set(counts)) > 2


def test_an_estimate_has_the_chances_of_a_batch_of_that_size():
    frames = watched(*SIM)[0].frames
    for frame in (frames[1], frames[-1]):
        whole = affray_command(*SIM, "-n", *counts_in([frame])).stdout
        chances = [line for line in whole.splitlines() if line.startswith(("  chance", "  95% interval"))]
        assert len(chances) == 2
        assert "\n".join(chances) in frame


def test_one_fight_is_not_given_a_firm_verdict():
    Path("duel.json").write_text(json.dumps(scenario(pc(might=90, speed=90), npc(level=1, health=1, damage=1))))
    assert watched(*SIM)[0].frames[1].startswith("Provisional, after 1 fight: TRIVIAL TO DEADLY for party\n")


def test_a_day_is_shown_in_the_same_way():
    opening, *estimates = watched(*DAY)[0].frames
    assert opening.startswith("Playing the first day\n")
    assert "; then 1 \u00d7 Level 2" in opening
    assert estimates[0].startswith("Provisional, after 1 day: ")
    assert counts_in(estimates)[-1] == 6
    assert all(re.search(r"wins every fight +\S+% +\S+% to \S+%", frame) for frame in estimates)


@pytest.mark.parametrize("words", [SIM, DAY])
@pytest.mark.parametrize("more", [(), ("--json",), ("--json", "--workers", 2)])
def test_it_is_all_wiped_and_the_output_is_that_of_an_unwatched_run(words, more):
    terminal, output = watched(*words, *more)
    unwatched = affray_command(*words, *more)
    assert counts_in(terminal.frames)
    assert (output, terminal.shown, terminal.has_cursor) == (unwatched.stdout, unwatched.stderr.rstrip(), True)


@pytest.mark.parametrize(("columns", "lines"), [(44, 24), (44, 11), (20, 8), (110, 3), (6, 2)])
def test_it_keeps_within_a_small_window(columns, lines, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LINES", str(lines))
    terminal, _ = watched(*SIM)
    for frame in terminal.frames:
        *above, bar = frame.split("\n")
        assert len(above) + 1 < lines
        assert max(map(len, [*above, f"{bar}^C^C"])) <= columns
    assert terminal.shown == ""
    if columns == 44:
        assert re.search(r"\n  a PC dies +\S+% +\S+% to \S+%\n", terminal.frames[-1])


def test_ctrl_c_wipes_the_estimate_and_gives_what_was_played():
    class Impatient(Terminal):
        def write(self, text):
            if "Provisional" in text and signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
                signal.raise_signal(signal.SIGINT)
            return super().write(text)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        terminal, output = watched(*SIM, "--json", status=130, terminal=Impatient())
    finally:
        signal.signal(signal.SIGINT, before)
    assert (terminal.shown, terminal.has_cursor) == ("Interrupted: these are the first 1 of 40 fights.", True)
    assert json.loads(output)["teams"] == affray_json(*SIM, "-n", 1)["teams"]


def test_a_terminal_that_cannot_draw_in_place_gets_none_of_it(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    terminal, _ = watched(*SIM)
    assert (terminal.frames, terminal.shown) == ([], "")


def test_it_leaves_the_screen_to_diagnostics():
    terminal, _ = watched(*SIM, "-v")
    assert "batch played" in terminal.shown
    assert not counts_in(terminal.frames)


def test_what_a_users_agent_prints_stays_in_the_output(monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BEFORE_A_BAR", 0)
    Path("bot.py").write_text(
        "class Bot:\n    def choose(self, q):\n        print('hm')\n        return q.options()[0]"
    )
    words = (*SIM, "-n", 3, "--agent", "party=bot.py:Bot")
    terminal, output = watched(*words)
    assert terminal.frames[0].startswith("Fighting")
    assert output.count("hm\n") == affray_command(*words).stdout.count("hm\n") > 3
