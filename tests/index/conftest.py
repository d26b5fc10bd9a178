import shutil

import pytest

from rules_index.library import Library
from rules_index.lore import Lore


@pytest.fixture(scope="session")
def built_index(pytestconfig, tmp_path_factory):
    """The real embedder's index of the rules, kept between runs: it rebuilds itself when the text changes."""
    cache = getattr(pytestconfig, "cache", None)
    home = cache.mkdir("index") if cache else tmp_path_factory.mktemp("index")
    notices = []
    Library(home, notices.append).load()
    assert (home / "index" / "rules").exists(), notices
    return home / "index"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def library(home, built_index, notices):
    shutil.copytree(built_index, home / "index")
    return Library(home, notices.append)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def add(home):
    def add(*paths, game=None):
        return {added.name: added for added in Lore(home).add(paths, game, lambda *_: None)}

    return add
