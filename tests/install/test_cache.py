"""A build is kept on disk, and never outlives what it was made from."""

import pytest

from sim.install import cache, payload


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_build_is_made_once_unless_its_copy_is_damaged(folder):
    assert cache.cached(1, lambda: {"a": b"first"}) == {"a": b"first"}
    assert cache.cached(1, lambda: {"a": b"again"}) == {"a": b"first"}
    [path] = folder.iterdir()
    path.write_bytes(path.read_bytes().replace(b"first", b"worst"))
    assert cache.cached(1, lambda: {"a": b"again"}) == {"a": b"again"}


def test_old_builds_make_way(folder):
    for inputs in range(20):
        cache.cached(inputs, dict)
    assert len(list(folder.iterdir())) == 8


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file")
    assert cache.cached(1, lambda: {"a": b""}) == {"a": b""}


def test_a_change_to_the_source_is_built(monkeypatch):
    before, sources = payload.files(), payload.sources()
    sources["storehouse.__init__"] += b"EXTRA = 1\n"
    monkeypatch.setattr(payload, "sources", lambda: sources)
    assert payload.files() != before
