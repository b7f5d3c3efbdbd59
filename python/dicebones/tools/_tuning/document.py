"""One YAML file as plain data that remembers its lines."""

import re
from pathlib import Path

import yaml

from dicebones.core.field import plain_name
from dicebones.core.json_value import Json, JsonObject
from dicebones.core.numerals import read_number
from dicebones.core.problem import Problem, item_place, key_place
from dicebones.core.wording import shortened
from dicebones.tools._errors import UserError
from dicebones.tools._text_files import read_text

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 2000

_STANDARD = "tag:yaml.org,2002:"
_PLAIN_TAGS = {"map", "seq", "str", "int", "float", "bool", "null", "timestamp", "value", "merge"}
_TAB_INDENT = re.compile(r"^ *\t[ \t]*(?=[^\s#])")


class Document:
    """Only YAML's node tree is read, so no file can make an object or run code.

    A file that cannot be read at all raises a UserError. Lesser mistakes are kept for `mistakes`.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[str, int] = {}
        self._mistakes: list[tuple[int, str]] = []
        self._values = 0
        # A comment in a legacy encoding does no harm, and no valid key or value is outside ASCII.
        text = self._without_tabs(read_text(path, MAX_BYTES, errors="replace"))
        root = self._compose(text)
        self.data = None if root is None else self._convert(root, "", 0)

    def mistakes(self, problems: list[Problem]) -> list[str]:
        """The file's own mistakes and the validator's, in the order of their lines."""
        found = [(self._lines.get(problem.place, 1), problem.text) for problem in problems]
        return [f"{self._path}:{line}: {text}" for line, text in sorted(self._mistakes + found)]

    def _fatal(self, line: int, cause: str) -> UserError:
        self._mistakes.append((line, cause))
        return UserError("\n".join(self.mistakes([])))

    def _without_tabs(self, text: str) -> str:
        """Report tabs that indent, then read on as if they were spaces. Others are harmless."""
        # Text pasted from a web page brings no-break spaces, which YAML would take for letters.
        lines = re.split(r"\r\n|\r|\n", text.replace("\xa0", " "))
        for number, line in enumerate(lines, start=1):
            if _TAB_INDENT.match(line):
                key = shortened(line.split(":")[0].strip())
                self._mistakes.append((number, f"{key}: indented with a tab, expected spaces"))
        return "\n".join(lines).replace("\t", "  ")

    def _compose(self, text: str) -> yaml.Node | None:
        try:
            self._check_size(text)
            nodes: list[yaml.Node] = list(yaml.compose_all(text, yaml.SafeLoader))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from error
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise self._fatal(line, "expected text, found a control character") from error
        documents = [node for node in nodes if node.tag != _STANDARD + "null"]
        if len(documents) > 1:
            raise self._fatal(_line(documents[1]), "expected one YAML document, found a second")
        return documents[0] if documents else None

    def _check_size(self, text: str) -> None:
        """Stop early on a huge or deep file, before the recursive composer sees it."""
        depth, line = 0, 1
        try:
            for count, event in enumerate(yaml.parse(text, yaml.SafeLoader)):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                line = event.start_mark.line + 1 if event.start_mark else line
                self._check_limits(line, depth, count)
        except (ValueError, OverflowError) as error:  # PyYAML lets these out for "\UFFFFFFFF".
            raise self._fatal(line, "not valid YAML: a number or escape is too large") from error

    def _check_limits(self, line: int, depth: int, values: int) -> None:
        if depth > MAX_DEPTH:
            raise self._fatal(line, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if values > MAX_VALUES:
            cause = f"more than the limit of {MAX_VALUES} values, with aliases expanded"
            raise self._fatal(line, cause)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> UserError:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"not valid YAML: {error.problem}"
        if error.context and error.context_mark:
            cause += f" ({error.context} from line {error.context_mark.line + 1})"
        return self._fatal(line, cause)

    def _convert(self, node: yaml.Node, place: str, depth: int) -> Json:
        self._values += 1
        self._check_limits(_line(node), depth, self._values)
        self._lines.setdefault(place, _line(node))
        if node.tag.removeprefix(_STANDARD) not in _PLAIN_TAGS:
            tag = shortened(node.tag.replace(_STANDARD, "!!"))
            raise self._fatal(_line(node), Problem(place, f"the tag {tag} is not allowed").text)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place, depth)
        if isinstance(node, yaml.SequenceNode):
            return [
                self._convert(item, item_place(place, index), depth + 1)
                for index, item in enumerate(node.value)
            ]
        return _scalar(node)

    def _mapping(self, node: yaml.MappingNode, place: str, depth: int) -> JsonObject:
        members: JsonObject = {}
        merges: list[yaml.Node] = []
        for key_node, value in node.value:
            line = _line(key_node)
            if key_node.tag == _STANDARD + "merge":
                merges.extend(value.value if isinstance(value, yaml.SequenceNode) else [value])
                continue
            if not isinstance(key_node, yaml.ScalarNode):
                raise self._fatal(line, Problem(place, "expected a name as the key").text)
            key = shortened(key_node.value)
            member = key_place(place, key)
            if key in members:
                cause = f"duplicate key, already set on line {self._lines[member]}"
                self._mistakes.append((line, f"{member}: {cause}"))
            else:
                self._lines.setdefault(member, line)
                members[key] = self._convert(value, member, depth + 1)
        for source in merges:
            self._merge(members, source, place, depth)
        return members

    def _merge(self, members: JsonObject, source: yaml.Node, place: str, depth: int) -> None:
        """Apply `<<: *anchor`: keys that are already set win, however they are spelt."""
        inherited = self._convert(source, place, depth + 1)
        if not isinstance(inherited, dict):
            raise self._fatal(_line(source), Problem(place, "expected a mapping after <<").text)
        taken = {plain_name(key) for key in members}
        members.update({key: inherited[key] for key in inherited if plain_name(key) not in taken})


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _scalar(node: yaml.Node) -> Json:
    """Numbers are decimal: YAML 1.1 would read 010 as 8, and 1:30 as 90.

    No value is a boolean, so `yes` stays text, and a message can quote it as it was written.
    """
    text = str(node.value)
    if node.tag == _STANDARD + "null":
        return None
    if node.tag in (_STANDARD + "int", _STANDARD + "float"):
        number = read_number(text.replace("_", ""))
        return text if number is None else number
    return text
