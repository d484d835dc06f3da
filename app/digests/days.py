"""What a day of fights came to, and the summary of one such day."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, get_args
from uuid import UUID

from affray.digests.batch_charts import falls_chart, harm_chart
from affray.digests.cast import day_lines
from affray.digests.digest import Bars, Chart, Curves, Digest, Histogram, Lines, Table
from affray.digests.headline import risk_in_words
from affray.engine.specs.itinerary import DAY, HOUR, PARTY, REST_LENGTHS
from affray.engine.specs.values import Severity
from affray.lab.days.camp import Respite
from affray.lab.days.convalescence import RALLYING, SLEEPING_IT_OFF
from affray.lab.days.party import BADLY_WOUNDED, HINDERED, Standing
from affray.lab.days.playing import CLEARED, DEFEATED, DRAWN, FLED_FROM, TURNED_BACK
from affray.lab.days.result import DayResult, DoorResult, MemberAtDoor
from affray.lab.days.summary import DaySummary, Fall, Stage
from affray.lab.days.treatment import TREATMENT
from affray.lab.stats.intervals import Estimate
from affray.replays.recipe import short_id
from affray.shell_lines import replay_command
from affray.words import counted, outcome, percent, span

ENDING_WORDS = {
    CLEARED: "wins every fight",
    TURNED_BACK: "turns back",
    FLED_FROM: "flees a fight",
    DRAWN: "is held to a draw",
    DEFEATED: "is defeated",
}
_ENDING_TONES = ("easy", "fair", "hard", "stalemate", "deadly")
_TRACK_COLUMNS: dict[str, Callable[[MemberAtDoor], str]] = {
    "standing": lambda each: percent(each.standing),
    "hale": lambda each: percent(each.track.get("hale", 0.0)),
}
_DEEDS = {RALLYING: "rallied", TREATMENT: "own treatment", SLEEPING_IT_OFF: "tried to sleep off a major wound"}
_SHORTLY = {"one action": "action", "ten minutes": "10 min", "one hour": "1 h", "ten hours": "10 h"}
_FURTHER_WOUNDS = ("the intrusion", "taking the attack")
_PAST = "all before that is as it was."


def duration(minutes: int) -> str:
    if minutes in (0, sum(REST_LENGTHS)):
        return "a night" if minutes else "no time"
    parts = ((minutes // DAY, "day"), (minutes % DAY // HOUR, "hour"), (minutes % HOUR, "minute"))
    return " ".join(counted(count, unit) for count, unit in parts if count)


def _share(found: Estimate) -> str:
    return "" if found.value is None else percent(found.value)


def _with_interval(found: Estimate) -> tuple[str, str]:
    return _share(found), "" if found.ci is None else span(found.ci)


def day_digest(found: DayResult, store: str | None = None) -> Digest:
    chances = [
        (ENDING_WORDS[word], *_with_interval(each))
        for word, each in found.endings.items()
        if each.value or word == CLEARED
    ]
    chances.append(("has a PC die", *_with_interval(found.death_rate)))
    blocks: list[Table | Lines] = [
        Table(("The party", "chance", "95% interval"), chances, "lrl"),
        _fight_by_fight(found),
        *([_remedies(found)] if found.remedies else []),
        *(_door(f"At door {number}: {door.name}", door) for number, door in enumerate(found.doors, 1) if door.party),
        *([_door("After winning the last fight", found.end)] if found.end.party else []),
        *(post_mortem(f"The {label} day", summary) for label, summary in found.notable.items()),
    ]
    stored = {label: short_id(UUID(summary.id)) for label, summary in found.notable.items() if summary.id}
    return Digest(
        word=found.verdict.name,
        tone=found.verdict.name,
        team=PARTY,
        name=found.day,
        lead=[
            *day_lines(found.casts, PARTY),
            f"The party wins every fight on {_share(found.endings[CLEARED])} of days.",
            risk_in_words(found.verdict, "day"),
            *([f"These go on from fight {found.forked_in} of {found.parent[:10]}; {_PAST}"] if found.parent else []),
        ],
        blocks=blocks,
        charts=list(_charts(found)),
        assumptions=found.assumptions,
        unmodelled=found.unmodelled,
        footer=f"{counted(found.days, 'day')}{' (stopped early)' if found.interrupted else ''}, seed {found.seed}",
        commands=[(f"the {label} day", replay_command(reference, store)) for label, reference in stored.items()],
    )


def _fight_by_fight(found: DayResult) -> Table:
    has_wounds = found.end.room_left is not None
    at_the_door = {"gets there": "reached", "pools left": "pools_left"}
    at_the_door |= ({"room left": "room_left"} if has_wounds else {}) | {"turns back": "turned_back"}
    columns = at_the_door | {"wins": "win_rate", "any major" if has_wounds else "any down": "down_rate"}
    columns["any die"] = "death_rate"
    rows = [
        (
            f"{number}. {door.name}",
            duration(door.minutes) if number > 1 else "",
            *(_share(getattr(door, key)) for key in columns.values()),
        )
        for number, door in enumerate(found.doors, 1)
    ]
    note = f"The first {'four' if has_wounds else 'three'} are at the door, after any rests."
    note += " The last three are of the times that it is fought."
    if has_wounds:
        note += " Room is for more wounds. At each door below, wounds are given as minor/moderate/major."
    return Table(("", "after", *columns), rows, "ll" + "r" * len(columns), "Fight by fight", note)


def _charts(found: DayResult) -> Iterator[Chart]:
    endings = zip(found.endings.items(), _ENDING_TONES, strict=True)
    yield Bars("Outcomes", [(ENDING_WORDS[word], each.value or 0.0, tone) for (word, each), tone in endings])
    rounds = sum((Counter(door.rounds) for door in found.doors), Counter[int]())
    yield Histogram("Rounds", dict(sorted(rounds.items())), "the round in which a fight ends")
    doors = dict(enumerate((*found.doors, found.end), 1))
    room = {number: door.room_left for number, door in doors.items() if door.room_left is not None}
    curves = {
        "pools left, if it gets there": {number: door.pools_left for number, door in doors.items()},
        **({"room for wounds, if it gets there": room} if room else {}),
        "the chance to get there": {number: door.reached for number, door in doors.items()},
    }
    ticks = {number: "end" if door is found.end else str(number) for number, door in doors.items()}
    yield Curves(
        f"Pools{' and wounds' * bool(room)} over the day", curves, "door", ticks=ticks if len(ticks) < 15 else None
    )
    pcs = sorted(found.pcs, key=lambda pc: -pc.down_rate)
    if room:
        majors, deaths = [(each.name, each.down_rate, "fair") for each in pcs], [each.death_rate for each in pcs]
        yield Bars("Who takes a major wound", majors, deaths=deaths, fall="takes a major wound")
    else:
        yield falls_chart((each.name, each.down_rate, each.death_rate) for each in pcs)
    title = f"What dealt the damage, in points a day{' (wounds count 3, 6 and 10)' * bool(room)}"
    yield harm_chart(title, ((each.by, each.source, each.per_day) for each in found.damage))


def _remedies(found: DayResult) -> Table:
    rows = [
        (
            each.by,
            each.name,
            *(f"{mean:.1f}" for mean in (each.uses, each.mended, each.healed, each.paid) if mean is not None),
        )
        for each in found.remedies
    ]
    headings = ("", "", "uses", *["wounds mended"] * (found.end.room_left is not None), "points healed", "points paid")
    return Table(
        headings, rows, "ll" + "r" * (len(headings) - 2), "Used between fights", "These are averages for a day."
    )


def _wound_columns(door: DoorResult) -> dict[str, Callable[[MemberAtDoor], str]]:
    columns: dict[str, Callable[[MemberAtDoor], str]] = {
        "alive": _TRACK_COLUMNS["standing"],
        "hindered": lambda each: percent(each.track.get(HINDERED, 0.0) + each.track.get(BADLY_WOUNDED, 0.0)),
        "wounds": lambda each: "/".join(f"{mean:.1f}" for mean in (each.wounds or {}).values()),
    }
    if any(each.broken_shield for each in door.party):
        columns["shield"] = lambda each: "" if each.broken_shield is None else percent(1 - each.broken_shield)
    return columns


def _door(title: str, door: DoorResult) -> Table:
    forms: dict[str, Callable[[float], str]] = {"lasting": "{:.1f}".format, "injured": percent, "diseased": percent}
    ailments = {word: form for word, form in forms.items() if any(getattr(each, word) for each in door.party)}
    pools = dict.fromkeys(pool for each in door.party for pool in each.full)
    health = _wound_columns(door) if door.room_left is not None else _TRACK_COLUMNS
    rows = [
        (
            each.name,
            *(cell(each) for cell in health.values()),
            *(f"{each.points[pool]:.1f}/{each.full[pool]}" if pool in each.full else "" for pool in pools),
            *(f"{mean:.1f}" for mean in (each.rests, each.cyphers, each.xp)),
            *(form(getattr(each, word)) for word, form in ailments.items()),
        )
        for each in door.party
    ]
    headings = ("", *health, *map(str.title, pools), "rests", "cyphers", "XP", *ailments)
    return Table(headings, rows, "l" + "r" * (len(headings) - 1), title)


def ending_of(summary: DaySummary) -> str:
    last = summary.stages[-1].name
    if summary.ending == TURNED_BACK:
        return f"turns back before {last}, since {summary.reason}"
    return {FLED_FROM: f"flees from {last}", CLEARED: ENDING_WORDS[CLEARED]}.get(
        summary.ending
    ) or f"{ENDING_WORDS[summary.ending]} at {last}"


def post_mortem(title: str, summary: DaySummary) -> Lines:
    lines = [_fall(each, summary.stages[each.fight - 1]) for each in summary.falls] or ["Nobody fell."]
    return Lines(lines, f"{title} (number {summary.day}): the party {ending_of(summary)}")


def _fall(fall: Fall, stage: Stage) -> str:
    when = f"on the way to {stage.name}" if fall.round is None else f"in round {fall.round} of {stage.name}"
    cause = fall.source if fall.by is None else f"{fall.by}'s {fall.source}"
    if fall.earlier.wounded is not None and fall.by is not None and fall.source in _FURTHER_WOUNDS:
        cause = f"the further wound that came with {fall.by}'s attack"
    fate = f", and was {fall.fate} in defeat" if fall.fate else ""
    fell = {"dead": "died", BADLY_WOUNDED: "took a major wound"}.get(fall.track, "went down")
    sentence = f"{fall.who} {fell} {when}, {'from' if fall.track == BADLY_WOUNDED else 'to'} {cause}{fate}."
    if fall.fight == 1:
        return sentence
    before = fall.earlier
    used = [
        *([f"{counted(before.spent, 'point')} on Effort and abilities"] if before.spent else []),
        *([counted(before.rests, "rest")] if before.rests else []),
        *([f"{before.xp} XP"] if before.xp else []),
        *before.cyphers,
    ]
    had, taken = f"{before.entered_with} of {before.full} points", f"{before.damage} damage"
    if before.wounded is not None:
        had += f", and {_wounds(before.wounded)}"
        taken = counted(before.wounds, "wound") + f" and {taken}" * (before.damage > 0)
    came = "" if fall.round is None else f" Came in with {had}."
    return f"{sentence}{came} Earlier: {taken} taken; spent {', '.join(used) or 'nothing'}."


def _wounds(counts: Mapping[Any, int], sign: str = "") -> str:
    marked = ((counts[severity], severity) for severity in get_args(Severity) if severity in counts)
    return ", ".join(f"{n:{sign}} {severity} wound{'s' * (abs(n) > 1)}" for n, severity in marked) or "no wounds"


def day_summary_digest(
    name: str, seed: int, summary: DaySummary, unmodelled: Sequence[str], store: str | None
) -> Digest:
    blocks: list[Table | Lines] = []
    for number, stage in enumerate(summary.stages, 1):
        if stage.respites:
            blocks.append(
                Lines(
                    list(respites_in(stage)),
                    f"In {duration(stage.minutes)}" if stage.minutes else "Catching their breath",
                )
            )
        note = "" if stage.rounds is None else f"The fight was {outcome(stage.winner, stage.rounds)}."
        note += f" It was {stage.fork}." if stage.fork else ""
        blocks.append(_party(f"At door {number}: {stage.name}", stage.party, note))
    if summary.ending != TURNED_BACK:
        blocks.append(_party("At the end", summary.party, ""))
    blocks.append(Lines(post_mortem("", summary).lines, "Post-mortem"))
    commands = [
        (f"{n}. {each.name}", replay_command(short_id(UUID(each.id)), store))
        for n, each in enumerate(summary.stages, 1)
        if each.id
    ]
    lead = [
        f"The party {ending_of(summary)}.",
        *([f"It is a fork of {summary.parent[:10]}."] if summary.parent else []),
    ]
    return Digest(
        word=summary.ending,
        name=name,
        lead=lead,
        blocks=blocks,
        unmodelled=unmodelled,
        footer=f"Day {summary.day} of seed {seed}, stored as {(summary.id or '')[:10]}",
        commands=commands,
    )


def respites_in(stage: Stage) -> Iterator[str]:
    for who in dict.fromkeys(each.who for each in stage.respites):
        yield f"{who}: {', '.join(_respite(each) for each in stage.respites if each.who == who)}"


def _respite(respite: Respite) -> str:
    what = respite.what
    if respite.by not in (None, respite.who):
        what = f"{respite.by}'s {what}"
    elif respite.wounds is not None and respite.times and what in _DEEDS:
        what = _DEEDS[what]
    elif respite.by is not None:
        what = f"used {what}" if respite.times else f"paid for {what}"
    changes = [
        *(f"{n:+} {pool.title()}" for pool, n in respite.points.items()),
        *([_wounds(respite.wounds, "+")] if respite.wounds else []),
        *([f"{respite.xp:+} XP"] if respite.xp else []),
        *([f"{respite.lasting} lasting damage"] if respite.lasting else []),
    ]
    times = f" {respite.times} times" if respite.times > 1 else ""
    if respite.wounds is None:
        return f"{what}{times} ({', '.join(changes) or f'no points, {respite.track}'})"
    if respite.what in (TREATMENT, SLEEPING_IT_OFF) and respite.times and not respite.wounds:
        changes.append("failed")
    return f"{what}{times}" + (f" ({', '.join(changes)})" if changes else "")


def _party(title: str, party: Sequence[Standing], note: str) -> Table:
    has_used = any(map(_used_up, party))
    rows = [
        (
            each.name,
            ", ".join((*_hurts(each), *each.conditions)),
            ", ".join(f"{pool.title()} {points}" for pool, points in each.points.items()),
            ", ".join(_SHORTLY[name] for name in each.recoveries) or str(each.rests),
            str(each.xp),
            ", ".join(each.cyphers),
            *([_used_up(each)] if has_used else []),
        )
        for each in party
    ]
    headings = ("", "", "points", "rests", "XP", "cyphers", *(["used"] if has_used else []))
    aligns = "llllrll" if any(each.recoveries for each in party) else "lllrrll"
    return Table(headings, rows, aligns[: len(headings)], title, note)


def _hurts(member: Standing) -> list[str]:
    if member.wounds is None:
        return [member.track]
    shield = "broken" if member.has_broken_shield else _wounds(member.shield_wounds)
    hurts = [_wounds(member.wounds), *[HINDERED] * (member.track != "hale")]
    return [*hurts, *[f"shield: {shield}"] * bool(member.shield_wounds)]


def _used_up(member: Standing) -> str:
    spent = {name: name if uses == 1 else f"{name} ({uses})" for name, uses in member.spent.items()}
    return ", ".join((spent | {name: f"{name} (depleted)" for name in member.depleted}).values())
