"""Edits to logs and stores, made behind Affray's back. Checksums are worked out here from docs/log-format.md."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path


def sql(store, statement, *values):
    if "://" not in str(store):
        with closing(sqlite3.connect(store)) as connection, connection:
            return connection.execute(statement.format(events="stored_events", entries="entries"), values).fetchall()
    import psycopg

    with psycopg.connect(store) as connection:
        spelt = statement.format(events="affray.affray_events", entries="affray.entries").replace("?", "%s")
        cursor = connection.execute(spelt, values)
        return cursor.fetchall() if cursor.description else []


def rewrite(store, old, new):
    changed = 0
    for key, version, state in sql(store, "SELECT originator_id, originator_version, state FROM {events}"):
        text = zlib.decompress(state) if state[:1] == b"x" else state
        if old.encode() in text:
            changed += 1
            edit = "UPDATE {events} SET state = ? WHERE originator_id = ? AND originator_version = ?"
            sql(store, edit, text.replace(old.encode(), new.encode()), key, version)
    assert changed


def read_lines(path):
    header, *events = map(json.loads, Path(path).read_text("utf-8").splitlines())
    return header, events


def write_lines(path, header, events, *, reseal=False):
    """To `reseal` is to number the events afresh and give them checksums that fit."""
    if reseal:
        events = [{**event, "n": number} for number, event in enumerate(events, 1)]
        sums = [int(header["checksums"][:8], 16)]
        for event in events:
            fields = {key: value for key, value in event.items() if key != "n"}
            text = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
            sums.append(zlib.crc32(text.encode(), sums[-1]))
        header = {**header, "checksums": "".join(f"{each:08x}" for each in sums)}
    Path(path).write_text("".join(json.dumps(line) + "\n" for line in (header, *events)))
    return path
