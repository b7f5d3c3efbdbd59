"""No first start needs a compiler for its packages: each pin has a wheel wherever we may run.

Run it with `./run test tests/platforms/wheels.py` after changing requirements.txt.
"""

import sys

import pytest

from dicebones.tools._interpreter import platform_obstacle
from dicebones.tools._paths import ROOT
from dicebones.tools._venv import _requirements
from tests.checkouts import finish, start

TAGS = {
    "win-amd64": ["win_amd64"],
    "win-arm64": ["win_arm64"],
    "macosx-arm64": ["macosx_14_0_arm64"],
    "macosx-x86_64": ["macosx_14_0_x86_64"],
    "linux-aarch64": ["manylinux2014_aarch64", "manylinux_2_28_aarch64"],
}


@pytest.mark.parametrize("minor", [11, 13, 14])
@pytest.mark.parametrize("platform", TAGS)
def test_the_pins_have_wheels_unless_set_up_passes_that_python_over(platform, minor, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--dry-run", "--target", tmp_path]
    pip += ["--only-binary=:all:", f"--python-version=3.{minor}", "-c", ROOT / "requirements.txt"]
    pip += [f"--platform={tag}" for tag in TAGS[platform]]
    result = finish(start([*pip, *_requirements("play"), *_requirements("cc")]))
    is_passed_over = bool(platform_obstacle(platform, 64, (3, minor)))
    assert (result.returncode != 0) == is_passed_over, result.stderr
