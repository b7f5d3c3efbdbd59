"""Plays game files with the rules alone."""

from pathlib import Path

from dicebones.core.json_reader import MAX_CHARACTERS
from dicebones.core.json_value import JsonObject
from dicebones.core.problem import Problem
from dicebones.core.session import Session
from dicebones.games import open_game
from dicebones.tools._errors import UserError
from dicebones.tools._text_files import read_text
from dicebones.tuning import Tuning


def read_game_text(path: Path) -> str:
    """A game file's text, without any byte order mark."""
    return read_text(path, MAX_CHARACTERS)


def open_game_file(path: Path, tuning: Tuning) -> Session:
    """The session at a file's start, with its actions still pending."""
    session = open_game(read_game_text(path), tuning)
    if isinstance(session, Problem):
        raise UserError(f"{path}: {session.text}")
    return session


def replay(path: Path, tuning: Tuning) -> JsonObject:
    """Play a file to its end and report the position."""
    session = open_game_file(path, tuning)
    problem = session.play_pending()
    if problem is not None:
        raise UserError(f"{path}: {problem.text}")
    return session.report()
