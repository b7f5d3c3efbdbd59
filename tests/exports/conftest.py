import pytest
from playwright.sync_api import sync_playwright

from dicebones.tools._engine.project import private_settings
from dicebones.tools._engine.web_stand_in import web_stand_in
from dicebones.tools._remote.client import connect
from dicebones.tools._system import CHROMIUM, require_software
from tests.checkouts import dicebones
from tests.exports.browser import Visit, launch_options, serving


@pytest.fixture(scope="session")
def with_templates(tmp_path_factory, engine, release_template):
    """The environment of a user who has run `templates --from-packages`."""
    web_stand_in()  # Here, a missing npm is a skip.
    env = private_settings(tmp_path_factory.mktemp("user"))
    result = dicebones("templates", "--from-packages", env=env)
    assert result.returncode == 0, result.stderr
    assert "for local use only" in result.stderr
    return env


@pytest.fixture(scope="session")
def export(tmp_path_factory, with_templates):
    """Runs `export` with these arguments, and returns the path that it prints."""

    def run(*arguments):
        out = tmp_path_factory.mktemp("build")
        result = dicebones("export", *arguments, "--out", out, env=with_templates)
        assert result.returncode == 0, result.stderr
        return out / result.stdout.strip()

    return run


@pytest.fixture(scope="session")
def web_build(export):
    return export("web").parent


@pytest.fixture
def server(web_build):
    with serving(web_build) as server:
        yield server


@pytest.fixture
def twin(engine, tmp_path):
    with connect(home=tmp_path) as remote:
        yield remote


@pytest.fixture(scope="module")
def browser():
    require_software(CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def visit(browser, server):
    """Opens tabs on the web build, each with storage of its own, given a device."""
    yield lambda device: Visit(browser.new_context(**device), server.url)
    for context in browser.contexts:
        context.close()
