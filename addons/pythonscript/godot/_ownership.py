"""Properties that a script sets while the game runs, whatever the scene stores."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Claim:
    """`path` leads from the script's node. `export` does the property's job, if any does.

    A property that `is_relative` is changed too, but starting from what the scene stores.
    One that `is_on_part` is on the node that the export names, somewhere below `path`.
    """

    path: str
    property: str
    is_relative: bool
    export: str = ""
    is_on_part: bool = False

    def nodes(self, holder: Any) -> list[Any]:
        """A path that ends in `/*` stands for each child."""
        parent, star, _ = self.path.partition("/*")
        node = holder.get_node_or_null(parent)
        if node is None:
            return []
        if self.is_on_part:
            name = holder.get(self.export)
            part = node.find_child(name, True, False) if name else None
            return [] if part is None else [part]
        return list(node.get_children()) if star else [node]


def read_claims(owns: str, path: str = ".") -> list[Claim]:
    """`owns` is like "size, +rotation, %Halo:visible", with paths that lead on from `path`."""
    claims = []
    for entry in filter(None, map(str.strip, owns.split(","))):
        below, _, name = entry.removeprefix("+").rpartition(":")
        if not name.replace("/", "_").isidentifier():
            raise ValueError(f'owns: {entry!r} is not like "size" or "%Halo:visible"')
        claims.append(Claim(f"{path}/{below}" if below else path, name, entry.startswith("+")))
    return claims
