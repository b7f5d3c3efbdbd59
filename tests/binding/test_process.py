"""A game as a process: its output, its input and its end."""

import gzip
import signal
import subprocess
import sys

import pytest

from tests.binding.projects import Project

HEAD = "import sys\nfrom godot import *\n@exposed\nclass Main(Node):\n    def _ready(self):\n"


@pytest.fixture(scope="module")
def project(engine, tmp_path_factory):
    return Project.create(engine, tmp_path_factory.mktemp("process"))


def play(project, *lines, **options):
    project.write_scene(HEAD + "".join(f"        {line}\n" for line in lines))
    return project.run("main.tscn", "--quit-after", 5, "--no-header", **options)


def test_it_runs_with_no_environment_variables_at_all(project, tmp_path):
    environment = {"HOME": str(tmp_path)}
    process = play(project, "import yaml", "print('ছক্কা', yaml.safe_load('6'))", env=environment)
    assert (process.stdout, process.stderr, process.returncode) == ("ছক্কা 6\n", "", 0)


def test_output_keeps_its_order_and_unfinished_lines(project):
    process = play(project, "print(1, end='')", "print(2)", "prints(3)", "print(4, end='')")
    assert process.stdout == "12\n3\n4"


def test_a_traceback_names_the_file_and_line_and_the_game_goes_on(project):
    process = play(
        project,
        "self.call_deferred('set_name', 'Later')",
        "self.renamed.connect(lambda: print('on'))",
        "{}['key']",
    )
    assert f'File "{project.folder / "main.py"}", line 8, in _ready' in process.stderr
    assert "at: _ready (res://main.py:8)" in process.stderr
    assert "addons" not in process.stderr
    assert (process.stdout, process.returncode) == ("on\n", 0)


def test_the_engines_own_errors_name_the_python_line(project):
    assert "_ready (res://main.py:6)" in play(project, "self.get_node('Nowhere')").stderr


def test_breakpoint_works_from_a_terminal(project):
    process = play(project, "lives = 3", "breakpoint()", "print('on')", input="p lives * 14\nc\n")
    assert process.stdout.endswith("(Pdb) 42\n(Pdb) on\n")


def test_sys_exit_sets_the_status_and_exit_handlers_run(project):
    process = play(project, "import atexit", "atexit.register(print, 'bye')", "sys.exit(3)")
    assert (process.stdout, process.stderr, process.returncode) == ("bye\n", "", 3)


def test_ctrl_c_ends_the_game(project):
    project.write_scene(HEAD + "        import asyncio\n        print('up')\n")
    command = project.command("--headless", "--no-header", "main.tscn")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "up\n"
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == -signal.SIGINT
        finally:
            process.kill()


def test_a_failing_data_hook_gives_its_message(engine, tmp_path):
    project = Project.create(engine, tmp_path)
    project.write("project.godot", 'config_version=5\n[python_script]\ndata_hook="hook:read"\n')
    project.write("hook.py", "def read():\n    raise ValueError('line 3 is wrong')\n")
    process = play(project, "print([project_data(), project_data_error()])")
    assert process.stdout == "['', 'line 3 is wrong']\n"


LIKE_PYTHON = """
import atexit, gzip, sys, tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from time import sleep

class Farewell:
    def __del__(self):
        print("farewell")

log, packed, farewell = open("log.txt", "w"), gzip.open("log.gz", "wt"), Farewell()
scratch = tempfile.NamedTemporaryFile(dir=".", suffix=".scratch")
processes, threads = ProcessPoolExecutor(1), ThreadPoolExecutor(1)

def main():
    log.write("kept"), packed.write("kept")
    out = sys.stdout
    print(out.name, out.mode, out.isatty(), out is sys.__stdout__, type(out))
    print("a\\0b", flush=True)
    out.buffer.write(b"\\xff bytes\\n")
    out.reconfigure(encoding="ascii", errors="replace")
    print("ছক্কা", processes.submit(abs, -4).result(), flush=True)
    processes.submit(print, "from a child", flush=True).result()
    atexit.register(print, "last", end="")
    threads.submit(lambda: (sleep(0.2), print("late")))
    sys.exit(258)
"""


def test_the_streams_and_the_exit_are_pythons(project):
    def outcome(*command):
        process = subprocess.run(command, cwd=project.folder, capture_output=True, timeout=60)
        left = [path.name for path in project.folder.glob("*.scratch")]
        files = project.read("log.txt"), gzip.decompress((project.folder / "log.gz").read_bytes())
        return process.stdout, process.stderr, process.returncode, left, files

    project.write("work.py", LIKE_PYTHON)
    project.write_scene(HEAD + "        import work\n        work.main()\n")
    in_engine = outcome(*project.command("--headless", "--no-header", "main.tscn"))
    assert in_engine == outcome(sys.executable, "-X", "utf8", "-c", "import work; work.main()")
    assert in_engine[1:] == (b"", 2, [], ("kept", b"kept"))


def test_a_games_own_excepthook_hears_of_an_exception(project):
    process = play(project, "sys.excepthook = lambda kind, *_: print(kind.__name__)", "1 / 0")
    assert process.stdout == "ZeroDivisionError\n"


def test_writing_to_a_closed_pipe_raises(project):
    lines = "import os", "reader, writer = os.pipe()", "os.close(reader)", "os.write(writer, b'x')"
    process = play(project, *lines)
    assert (process.returncode, "BrokenPipeError" in process.stderr) == (0, True)
