"""What the compiler has to say about code that it cannot translate."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Problem:
    """One reason why a file cannot be exported. Lines and columns count from 1."""

    path: str
    line: int
    column: int
    message: str
    suggestion: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}. {self.suggestion}."


class CompileError(Exception):
    """Every problem that one run found, in the order of files and lines."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


class RefusalError(Exception):
    """Abandons the statement at hand. Whoever catches it knows the file."""

    def __init__(self, node: ast.AST, message: str, suggestion: str) -> None:
        super().__init__(message)
        self.node = node
        self.message = message
        self.suggestion = suggestion

    def in_file(self, path: str) -> Problem:
        return problem_at(path, self.node, self.message, self.suggestion)


def problem_at(path: str, node: ast.AST, message: str, suggestion: str) -> Problem:
    line, offset = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
    return Problem(path, line, offset + 1, message, suggestion)


class Report:
    """Collects the problems of all stages."""

    def __init__(self) -> None:
        self._by_line: dict[tuple[str, int], Problem] = {}
        self.warnings: list[Problem] = []

    def __bool__(self) -> bool:
        return bool(self._by_line)

    def add(self, *problems: Problem) -> None:
        """Keep a line's first problem: what later stages say of it is mostly an echo."""
        for problem in problems:
            self._by_line.setdefault((problem.path, problem.line), problem)

    @property
    def problems(self) -> Iterable[Problem]:
        return self._by_line.values()

    def raise_if_any(self) -> None:
        if self:
            raise CompileError(self.problems)
