"""Opens and plays each text of `file_texts`, a module that the test writes."""

from file_texts import TEXTS

from dicebones.core.json_value import write_json
from dicebones.core.problem import Problem
from dicebones.games import open_game
from dicebones.tuning import read_tuning
from godot import project_data


def main() -> None:
    tuning = read_tuning(project_data())
    assert not isinstance(tuning, Problem)
    for text in TEXTS:
        session = open_game(text, tuning)
        if isinstance(session, Problem):
            print(write_json(session.text))
        elif problem := session.play_pending():
            print(write_json(problem.text))
        else:
            print(write_json(session.report()))
