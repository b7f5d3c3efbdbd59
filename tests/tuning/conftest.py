import pytest

from dicebones.tools._errors import UserError
from dicebones.tools._tuning import load_tuning


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "overlay"
    path.mkdir()
    return path


@pytest.fixture
def config(tmp_path):
    """An empty stand-in for config/, so that these tests outlive edits to the real one."""
    path = tmp_path / "config"
    path.mkdir()
    return path


@pytest.fixture
def load(folder, config):
    def load(content, name="dungeon.yaml"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_tuning(folder, config)

    return load


@pytest.fixture
def mistakes(load, folder):
    """The lines of the error that a file causes, without the folder's path."""

    def mistakes(content, name="dungeon.yaml"):
        with pytest.raises(UserError) as error:
            load(content, name)
        return [line.removeprefix(str(folder))[1:] for line in str(error.value).splitlines()]

    return mistakes
