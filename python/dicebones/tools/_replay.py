"""Plays game files with the rules alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicebones.core.json_reader import MAX_CHARACTERS
from dicebones.core.json_value import JsonObject
from dicebones.core.problem import FileError
from dicebones.core.session import Session
from dicebones.games import load_game
from dicebones.tools._errors import UserError
from dicebones.tools._text_files import read_text
from dicebones.tuning import Tuning


def read_game_text(path: Path) -> str:
    """A game file's text, without any byte order mark."""
    return read_text(path, MAX_CHARACTERS)


def open_game_file(path: Path, tuning: Tuning) -> Session:
    """The session at a file's start, with its actions still pending."""
    with _blaming(path):
        return load_game(read_game_text(path), tuning)


def play_game_file(path: Path, tuning: Tuning) -> Session:
    session = open_game_file(path, tuning)
    with _blaming(path):
        session.catch_up()
    return session


def replay(path: Path, tuning: Tuning) -> JsonObject:
    """Play a file to its end and report the position."""
    return play_game_file(path, tuning).report()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise UserError(f"{path}: {error}") from error
