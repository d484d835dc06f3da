"""How fast fights are stored in SQLite, and whether opening one slows as the store grows."""

import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

import affray

REFERENCE = affray.load(Path(__file__).with_name("reference.yaml"))
FIGHTS = 300


class PlainFight(Aggregate):
    @event
    def happened(self, fact):
        pass


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def with_the_default_mapper(fights, path):
    """A domain event for each of the fight's, and a transaction for each fight."""
    application = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})
    plain = [PlainFight() for _ in fights]
    for each, fight in zip(plain, fights, strict=True):
        for fact in fight.facts():
            each.happened(fact)
    return timed(lambda: ([application.save(each) for each in plain], application.close()))


def one_at_a_time(fights, path):
    with affray.Store(path) as store:
        return timed(lambda: ([store.save(each) for each in fights], store.close()))


def kept_batch(fights, path, workers):
    """Playing them too."""
    began = time.perf_counter()
    result = affray.simulate(REFERENCE, fights, seed=1, store=path, keep="all", workers=workers)
    return result.events / (time.perf_counter() - began)


def seconds_to_open(paths):
    """From a cold start and a short id, as `affray replay` does. The stores take turns, and give the same fights."""
    with affray.Store(paths[0]) as store:
        ids = [each.hex[:10] for each in random.Random(1).sample(store.fight_ids(), 200)]
    rounds = [[timed(lambda path=path, each=each: affray.replay(each, store=path)) for path in paths] for each in ids]
    return [median(times) for times in zip(*rounds, strict=True)]


def main(folder):
    fights = [affray.run(REFERENCE, seed=1, fight=number) for number in range(FIGHTS)]
    events = sum(len(each.events) for each in fights)
    default = events / with_the_default_mapper(fights, folder / "default.db")
    ours = events / one_at_a_time(fights, folder / "ours.db")
    small, large = folder / "small.db", folder / "large.db"
    one_core, two_cores = kept_batch(5_000, small, 1), kept_batch(50_000, large, 2)
    in_small, in_large = seconds_to_open([small, large])
    return {
        "the default mapper, events a second": round(default),
        "saving fight by fight, events a second": round(ours),
        "over the default mapper": round(ours / default, 1),
        "playing and keeping all, one worker, events a second": round(one_core),
        "playing and keeping all, two workers, events a second": round(two_cores),
        "kilobytes a fight": round(large.stat().st_size / 50_000 / 1_000, 1),
        "opening one of 5,000, milliseconds": round(1_000 * in_small, 1),
        "opening one of 50,000 over one of 5,000": round(in_large / in_small, 2),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(json.dumps(main(Path(name)), indent=2))
