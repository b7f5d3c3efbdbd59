import subprocess
from pathlib import Path

from dicebones.tools._scripts import script_command
from tests.opponents import master_choices


def test_the_compiled_master_estimates_and_moves_exactly_as_under_cpython(capsys):
    master_choices.main()
    expected = capsys.readouterr().out.splitlines()
    with script_command(Path(master_choices.__file__), exported=True) as (arguments, environment):
        compiled = subprocess.run(
            arguments, env=environment, capture_output=True, text=True, timeout=120
        )
    assert (compiled.returncode, compiled.stderr) == (0, "")
    assert compiled.stdout.splitlines() == expected
    assert sum(line.startswith("move") for line in expected) > 500
