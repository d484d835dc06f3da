"""What differs on Windows, as far as that can be tried anywhere."""

import shlex
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from affray.replays.storage.sqlite import file_uri
from affray.shell_lines import shell_line


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\fights\store.db", r"C:\fights\store.db"),
        ("foes.Bear.count=2", "foes.Bear.count=2"),
        ("troll, 3 orcs", '"troll, 3 orcs"'),
        ("Kara's", '"Kara\'s"'),
        ("a&calc", '"a&calc"'),
        ("a|b>c", '"a|b>c"'),
        ('a"&calc', '"a""&calc"'),
        ("$(calc)", '"`$(calc)"'),
        ("a\u201d;calc", '"a`\u201d;calc"'),
        ("my fights\\", '"my fights\\\\"'),
        ("", '""'),
    ],
)
def test_a_printed_command_is_quoted_for_the_platforms_shell(word, quoted, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(["affray", word]) == f"affray {quoted}"
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(shell_line(["affray", word])) == ["affray", word]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my fights.db"), "file:////server/share/my%20fights.db"),
        (PureWindowsPath(r"C:\Users\gm\a.db"), "file:///C:/Users/gm/a.db"),
        (PurePosixPath("/home/gm/what?#50%.db"), "file:///home/gm/what%3F%2350%25.db"),
    ],
)
def test_a_stores_uri_names_no_host(path, uri):
    assert file_uri(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="elsewhere, a share's path is that of a local file")
def test_sqlite_opens_the_uri_of_a_share(tmp_path):
    share = PureWindowsPath(f"/{tmp_path}/shared.db")
    with closing(sqlite3.connect(file_uri(share), uri=True)) as connection:
        connection.execute("CREATE TABLE a (b)")
    assert (share.drive.startswith("\\\\"), (tmp_path / "shared.db").exists()) == (True, True)
