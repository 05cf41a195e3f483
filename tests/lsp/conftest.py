import pytest

from eggcorn.locations import cache_folder
from tests.lsp.client import Client

FULL_CAPABILITIES = {
    "workspace": {"configuration": True, "workspaceEdit": {"documentChanges": True}},
    "textDocument": {"hover": {"contentFormat": ["markdown"]}},
    "notebookDocument": {"synchronization": {}},
}


@pytest.fixture(scope="package")
def user_folder(tmp_path_factory):
    """The shared server's configuration folder, which does not exist at first."""
    return tmp_path_factory.mktemp("home") / "eggcorn"


@pytest.fixture(scope="package")
def _shared_server(user_folder):
    env = {"EGGCORN_CONFIG_DIR": str(user_folder), "HOME": str(user_folder.parent)}
    # The model's cache stays where it is, though the home folder moves.
    env["EGGCORN_CACHE_DIR"] = str(cache_folder())
    with Client(capabilities=FULL_CAPABILITIES, env=env) as client:
        yield client


@pytest.fixture
def editor(_shared_server):
    """One server for most tests. It started with no workspace, and each test finds it with nothing open."""
    client = _shared_server
    client.received.clear()
    yield client
    for uri in list(client.texts):
        client.close(uri)
        client.wait(lambda uri=uri: client.published.get(uri) == {"uri": uri, "diagnostics": []})


@pytest.fixture
def project(tmp_path):
    (tmp_path / ".git").mkdir()
    return tmp_path
