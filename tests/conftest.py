import pytest

pytest.register_assert_rewrite("table", "command")


@pytest.fixture(autouse=True)
def store_path(tmp_path, monkeypatch):
    """No test touches the user's own store, or runs where it could see the sources."""
    path = tmp_path / "store.db"
    monkeypatch.setenv("AFFRAY_STORE", str(path))
    monkeypatch.chdir(tmp_path)
    return path
