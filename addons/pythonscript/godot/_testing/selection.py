"""Which test files need the engine. They are read, not imported: importing one may need it."""

import ast
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytest

OPT_OUT = "without_engine"
_FIXTURE = "stage"


def split(config: pytest.Config) -> tuple[list[Path], list[Path]]:
    """The test files of this run: those for the engine, and the others."""
    imports = Imports(config)
    files = sorted({file for path in _named_paths(config) for file in _test_files(config, path)})
    for_engine = [file for file in files if imports.needs_engine(file)]
    return for_engine, [file for file in files if file not in for_engine]


def path_of(config: pytest.Config, argument: str) -> Path:
    """The file or folder in an argument such as `test_die.py::test_six`."""
    return Path(os.path.normpath(config.invocation_params.dir / argument.partition("::")[0]))


def _named_paths(config: pytest.Config) -> list[Path]:
    here = config.invocation_params.dir
    named = [path_of(config, each) for each in config.known_args_namespace.file_or_dir]
    usual = config.getini("testpaths") if here == config.rootpath else []
    found = [path for pattern in usual for path in here.glob(pattern)]
    # The value of an option that a conftest.py has yet to declare looks like a path too.
    return [path for path in named if path.exists()] or found or [here]


def _test_files(config: pytest.Config, path: Path) -> Iterator[Path]:
    if path.is_file() and path.suffix == ".py":
        yield path
    ignored = {path_of(config, each) for each in config.known_args_namespace.ignore or []}
    for child in set(path.iterdir()) - ignored if path.is_dir() else ():
        if child.is_dir():
            is_skipped = any(map(child.match, config.getini("norecursedirs")))
            if not is_skipped and not (child / "pyvenv.cfg").exists():
                yield from _test_files(config, child)
        elif any(map(child.match, config.getini("python_files"))):
            yield child


class _Summary(NamedTuple):
    modules: frozenset[str] = frozenset()
    has_stage_test: bool = False
    opts_out: bool = False


class Imports:
    """Follows imports through the project's own modules, to see whether they lead to `godot`."""

    def __init__(self, config: pytest.Config) -> None:
        self._top = config.rootpath
        standard = Path(os.__file__).parent
        folders = [Path(each).absolute() for each in sys.path if not each.endswith("-packages")]
        self._roots = [each for each in folders if not each.is_relative_to(standard)]
        self._summaries: dict[Path, _Summary] = {}
        self._imported: dict[Path, list[Path]] = {}

    def needs_engine(self, test_file: Path) -> bool:
        own = self._summary(test_file)
        if own.opts_out or own.has_stage_test:
            return not own.opts_out
        folders = [each for each in test_file.parents if each.is_relative_to(self._top)]
        pending = [test_file, *(each / "conftest.py" for each in folders)]
        seen = set(pending)
        while pending:
            file = pending.pop()
            if any(name.partition(".")[0] == "godot" for name in self._summary(file).modules):
                return True
            pending += set(self._files_imported_by(file)) - seen
            seen.update(pending)
        return False

    def _summary(self, file: Path) -> _Summary:
        if file not in self._summaries:
            self._summaries[file] = _summarise(file)
        return self._summaries[file]

    def _files_imported_by(self, file: Path) -> list[Path]:
        if file not in self._imported:
            names = self._summary(file).modules
            self._imported[file] = [each for name in names for each in self._files_of(name, file)]
        return self._imported[file]

    def _files_of(self, module: str, importer: Path) -> Iterator[Path]:
        name = module.lstrip(".")
        dots = len(module) - len(name)
        if not dots and name.partition(".")[0] in sys.stdlib_module_names:
            return
        for root in importer.parents[dots - 1 : dots] if dots else [importer.parent, *self._roots]:
            for part in name.split("."):
                yield from filter(Path.is_file, (root / f"{part}.py", root / part / "__init__.py"))
                if not (root := root / part).is_dir():
                    break


def _summarise(file: Path) -> _Summary:
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return _Summary()  # pytest will report it.
    modules: set[str] = set()
    has_stage_test = opts_out = False
    for node in _statements(tree):
        match node:
            case ast.Import(names):
                modules.update(each.name for each in names)
            case ast.ImportFrom(module, names, level):
                prefix = "." * level + (f"{module}." if module else "")
                modules.update(prefix + each.name for each in names)
            case ast.FunctionDef(name, arguments) | ast.AsyncFunctionDef(name, arguments):
                has_stage = _FIXTURE in (each.arg for each in arguments.args)
                has_stage_test |= has_stage and name.startswith("test")
            case ast.Assign([ast.Name("pytestmark")], marks):
                opts_out = f"mark.{OPT_OUT}" in ast.unparse(marks)
    return _Summary(frozenset(modules), has_stage_test, opts_out)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Far quicker than `ast.walk`, which also visits every expression."""
    for field in "body", "orelse", "finalbody", "handlers", "cases":
        for child in getattr(node, field, ()):
            yield child
            yield from _statements(child)
