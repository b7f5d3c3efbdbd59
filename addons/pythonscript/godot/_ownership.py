"""Properties that a script sets while the game runs, whatever the scene stores."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Claim:
    """`path` leads from the script's node. `export` does the property's job, if any does.

    A property that `is_relative` is changed too, but starting from what the scene stores.
    """

    path: str
    property: str
    is_relative: bool
    export: str = ""

    def nodes(self, holder: Any) -> list[Any]:
        """A path that ends in `/*` stands for each child."""
        parent, star, _ = self.path.partition("/*")
        node = holder.get_node_or_null(parent)
        if node is None:
            return []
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
