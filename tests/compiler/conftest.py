import pytest


@pytest.fixture(scope="session")
def project(tmp_path_factory, engine):
    """An empty project to compile files in. It is shared, so that mypy reads the stubs once."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "project.godot").write_text('config_version=5\n[autoload]\nHud="*res://hud.tscn"\n')
    return folder
