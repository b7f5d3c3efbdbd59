"""Find the shipped modules by following imports, and check each one's syntax."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import decode_source, resolve_name
from pathlib import Path

from python_export._analysis import library, subset, syntax
from python_export._lowering.lower import lower
from python_export._problems import Problem, Report, problem_at
from python_export._project import Project

ImportNode = ast.Import | ast.ImportFrom


@dataclass(eq=False)
class Source:
    name: str
    file: Path
    label: str
    written: str
    text: str
    """What mypy reads, which may have been rewritten."""
    tree: ast.Module
    first_lines: dict[int, int] = field(default_factory=dict)
    """For each line of a rewritten text, the one that was written."""
    imports: dict[ImportNode, list[str]] = field(default_factory=dict)
    """The shipped modules that each import statement runs, packages first."""
    is_loose: bool = False
    """Whether it leaves out annotations: see _lowering/loosening.py."""
    is_erased: bool = False

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return syntax.walk(self.tree)

    @cached_property
    def silences_mypy(self) -> bool:
        return bool(re.search(r"#\s*(type: *ignore|mypy:)", self.text))

    @property
    def is_library(self) -> bool:
        return self.name.startswith(library.PREFIX)

    @property
    def package(self) -> str:
        return self.name if self.file.stem == "__init__" else self.name.rpartition(".")[0]


def gather_sources(
    project: Project, scripts: Sequence[Path], report: Report, erased: Collection[str] = ()
) -> list[Source]:
    """Return each module after those that it imports. A file that does not parse ends the run.

    The modules that are `erased` are read without their annotations.
    """
    finder = _Finder(project, report, erased)
    for script in scripts:
        finder.add_script(script)
    while finder.for_types_only:
        finder.add_module(finder.for_types_only.pop())
    if finder.unreadable:
        report.raise_if_any()
    finder.trim_library()
    sources = list(finder.found.values())
    if any(library.needs_errors(node) for source in sources for node in source.nodes):
        finder.add_module(library.ERRORS)
    return sorted(finder.found.values(), key=lambda source: source.name != library.ERRORS)


def with_packages(module: str) -> list[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`."""
    parts = module.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


class _Finder:
    def __init__(self, project: Project, report: Report, erased: Collection[str]) -> None:
        self._erased = erased
        self._wanted: set[str] | None = None
        self._project = project
        self._report = report
        self._importing: list[str] = []
        self._files: dict[str, Path | None] = {}
        self.found: dict[str, Source] = {}
        self.for_types_only: list[str] = []
        self.unreadable: set[str] = set()

    def add_script(self, file: Path) -> None:
        name = self._module_name(file)
        for package in with_packages(name)[:-1]:
            self.add_module(package)
        self._add(name, file)

    def _module_name(self, file: Path) -> str:
        """The name that would import this file, or else one of its own, as for `random.py`."""
        roots = sorted(self._project.search_paths, key=lambda root: -len(root.parts))
        for root in filter(file.is_relative_to, roots):
            name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
            if all(map(str.isidentifier, name.split("."))) and self._file_of(name) == file:
                return name
        inside = file.is_relative_to(self._project.folder)
        place = self._project.label(file) if inside else file.name
        return "res_" + re.sub(r"\W", "_", place.removesuffix(".py"))

    def trim_library(self) -> None:
        """Read the library's modules again, with only what the program can reach."""
        own = [each for each in self.found.values() if each.is_library]
        if not own:
            return
        users = [each for each in self.found.values() if not each.is_library]
        nodes = (node for each in users for node in each.nodes)
        self._wanted = library.wanted_names([each.tree for each in own], nodes)
        self.found = {}
        for source in users:
            for name in (name for names in source.imports.values() for name in names):
                if name.startswith(library.PREFIX):
                    self.add_module(name)
        self.found |= {each.name: each for each in users}

    def add_module(self, name: str) -> None:
        if file := self._file_of(name):
            self._add(name, file)

    def _file_of(self, name: str) -> Path | None:
        if name not in self._files:
            place = library.file_of(name) or subset.locate(name, self._project.search_paths)
            self._files[name] = place if place and place.is_file() else None
        return self._files[name]

    def _add(self, name: str, file: Path) -> None:
        if name in self.found or name in self._importing or name in self.unreadable:
            return
        source = self._read(name, file)
        if isinstance(source, Problem):
            self._report.add(source)
            self.unreadable.add(name)
            return
        self._importing.append(name)
        self._follow_imports(source, source.tree.body, runs=True)
        self.found[self._importing.pop()] = source

    def _read(self, name: str, file: Path) -> Source | Problem:
        is_library = name.startswith(library.PREFIX)
        label = f"<library>/{file.name}" if is_library else self._project.label(file)
        try:
            draft = self._project.drafts.get(file)
            text = decode_source(file.read_bytes()) if draft is None else draft
        except OSError as error:
            message = f"The script cannot be read: {error.strerror}"
            return Problem(label, 1, 1, message, "Restore it, or detach it from its scene")
        except (SyntaxError, UnicodeDecodeError):
            return Problem(label, 1, 1, "The script is not in UTF-8", "Save it as UTF-8")
        tree = subset.parse(text, label)
        if isinstance(tree, Problem):
            return tree
        if is_library and self._wanted is not None and name != library.ERRORS:
            tree = ast.parse(text)
            library.trim(tree, self._wanted)
            text = ast.unparse(tree)
            tree = ast.parse(text)
        is_erased = name in self._erased
        lowered = lower(text, tree, is_erased=is_erased)
        if not is_library:
            self._report.add(*subset.check_tree(lowered.tree, label, self._project.search_paths))
        source = Source(name, file, label, text, lowered.text, lowered.tree, lowered.first_lines)
        source.is_loose, source.is_erased = lowered.is_loose, is_erased
        return source

    def _follow_imports(self, source: Source, nodes: Sequence[ast.AST], *, runs: bool) -> None:
        for node in nodes:
            if isinstance(node, ImportNode):
                names = [name for name in _imported(source, node) if self._file_of(name)]
                if runs:
                    self._import(source, node, names)
                else:
                    self.for_types_only += names
            elif isinstance(node, ast.If) and syntax.is_type_checking(node):
                self._follow_imports(source, node.body, runs=False)
                self._follow_imports(source, node.orelse, runs=runs)
            elif not isinstance(node, ast.expr):
                self._follow_imports(source, syntax.children(node), runs=runs)

    def _import(self, source: Source, node: ImportNode, names: list[str]) -> None:
        own_packages = with_packages(source.name)
        source.imports[node] = [name for name in names if name not in own_packages]
        for name in source.imports[node]:
            if name in self._importing:
                cycle = " -> ".join([*self._importing[self._importing.index(name) :], name])
                message = f"The import cycle {cycle} cannot be exported"
                hint = "Move what both need to a third module, or import under `if TYPE_CHECKING:`"
                self._report.add(problem_at(source.label, node, message, hint))
            self.add_module(name)


def _imported(source: Source, node: ImportNode) -> Iterator[str]:
    """Every name in an import statement that could be a module."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield from with_packages(alias.name)
        return
    try:
        module = resolve_name("." * node.level + (node.module or ""), source.package)
    except ImportError:
        return  # mypy reports a relative import that leaves its package.
    yield from with_packages(module)
    yield from (f"{module}.{alias.name}" for alias in node.names)
