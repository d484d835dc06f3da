"""Those who may be summoned wait in reserve from the start, so that a fight's cast never changes."""

from collections.abc import Iterator, Sequence

from affray.scenarios.effects import known_name
from affray.scenarios.members import base_name, with_followers
from affray.scenarios.nodes import Node, folded
from affray.scenarios.vocabulary import NpcEntry, PcEntry


class Roster:
    """One team's entries. It grows as their effects call for more."""

    def __init__(self, members: Sequence[PcEntry | NpcEntry], most: int) -> None:
        self._entries = [each for member in members for each in with_followers(member)]
        self._most = most

    def __iter__(self) -> Iterator[PcEntry | NpcEntry]:
        # A list's iterator also yields what is appended on the way.
        return iter(self._entries)

    def call_up(self, wanted: str | NpcEntry, node: Node) -> str:
        npcs = {base_name(each): each for each in self._entries if isinstance(each, NpcEntry)}
        if isinstance(wanted, str):
            advice = "Write the creature out here, or add it to this team with 'arrives: summoned'. "
            return self.copies_of(npcs[known_name(wanted, npcs, node, "NPC in this team called", advice)], node)
        if wanted.has("count") or wanted.has("zone") or wanted.has("arrives") or wanted.followers:
            raise node.error(
                "a summoned creature comes alone, when and where it is called. Put 'count' beside 'summon'."
            )
        twin = next((each for name, each in npcs.items() if folded(name) == folded(base_name(wanted))), None)
        if twin is not None and twin.changed(count=1, arrives=None) != wanted:
            raise node.error(f"another creature in this team is called {base_name(wanted)!r}. Rename one.")
        return self.copies_of(wanted, node)

    def copies_of(self, entry: PcEntry | NpcEntry, node: Node) -> str:
        if not isinstance(entry, NpcEntry):
            raise node.error("only an NPC can split.")
        name = base_name(entry)
        if not any(base_name(each) == name and each.arrives == "summoned" for each in self._entries):
            self._entries.append(
                entry.changed(count=self._most, arrives="summoned", current={}, unaware=False, followers=())
            )
        return name
