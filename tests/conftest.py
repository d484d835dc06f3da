import gc
import importlib.util
import os
import shutil
from uuid import uuid4

import pytest

pytest.register_assert_rewrite("table", "command")
# Tests keep many objects alive, and looking through them for cycles would take a tenth of the time.
gc.set_threshold(50_000)

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(autouse=True)
def store_path(tmp_path, monkeypatch):
    """No test touches the user's own store, or runs where it could see the sources."""
    path = tmp_path / "store.db"
    monkeypatch.setenv("AFFRAY_STORE", str(path))
    monkeypatch.chdir(tmp_path)
    return path


def needed(found, what):
    if not found:
        (pytest.fail if os.environ.get("AFFRAY_TEST_EVERYTHING") else pytest.skip)(f"this needs {what}")
    return found


@pytest.fixture
def postgres_url(request):
    """Of a new, empty database. A parameter is its encoding."""
    import psycopg

    server = needed(os.environ.get("AFFRAY_TEST_POSTGRES"), "a server's URL in AFFRAY_TEST_POSTGRES")
    name, encoding = f"test_{uuid4().hex}", getattr(request, "param", "UTF8")
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}' LOCALE 'C'")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, store_path, monkeypatch):
    """Where the default store is, once in each kind of database."""
    location = str(store_path) if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    monkeypatch.setenv("AFFRAY_STORE", location)
    return location


@pytest.fixture(scope="session")
def dask_installed():
    needed(importlib.util.find_spec("distributed"), "Dask")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = needed(shutil.which("chromium"), "chromium")
    with sync_playwright() as playwright:
        yield (opened := playwright.chromium.launch(executable_path=chromium, args=QUIET))
        opened.close()


@pytest.fixture
def visit(browser):
    """Opens a page's file. Any console error, dialog or request for anything else fails the test."""
    faults, contexts = [], []

    def open_page(path, width=1200, scheme="light"):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, color_scheme=scheme))
        page, address = contexts[-1].new_page(), path.absolute().as_uri()
        page.on("console", lambda said: said.type in ("error", "warning") and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for each in contexts:
        each.close()
    assert faults == []
