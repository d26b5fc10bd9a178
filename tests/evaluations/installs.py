"""Installs Starteller as users would, outside the checkout and without the lock file, and uses all of it.

`python -m tests.evaluations.installs` tries the last commit on the oldest and the newest Python.
"""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.games import GAMES
from tests.driving import ROOT
from tests.stub_server import StubServer


def use_everything(command, folder):
    def run(*arguments, **variables):
        environment = os.environ | {"STARTELLER_HOME": str(folder / "home"), "STARTELLER_MODEL": ""} | variables
        done = subprocess.run(
            [command, *arguments], cwd=folder, env=environment, input="", capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, f"{arguments}: {done.stderr}"
        return done.stdout

    for game, entry in GAMES.items():
        run("play", game, "--auto", "sensible", "--name", game)
        with StubServer() as stub:
            frames = run("play", game, "--auto", "sensible", "--json", "--missions", "1", **stub.variables)
        assert "model" in {json.loads(frame)["narrator"] for frame in frames.splitlines()}
        for page in ("journal", "seed", "prep", "rules"):
            for ending in ("md", "html", "json"):
                run(page, game, "-o", f"{page}-{game}.{ending}")
        run("simulate", game, "--games", "101")
        for kind in entry.inspires:
            run("inspire", kind)
    run("lore", "add", "seed-gemini.md", "seed-pleiades.html")
    assert json.loads(run("ask", "What happens on a tie?", "--json"))["passages"]
    run("doctor")
    return run("--version").strip()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        subprocess.run(["git", "clone", "-q", ROOT, f"{scratch}/clone"], check=True)
        subprocess.run(["uv", "build", "-q", "--wheel", "-o", scratch, f"{scratch}/clone"], check=True)
        wheel, git_url = next(Path(scratch).glob("*.whl")), f"git+{ROOT.as_uri()}"
        for python, source, resolution in (("3.11", wheel, "lowest-direct"), ("3.13", git_url, "highest")):
            place = Path(scratch, python)
            subprocess.run(["uv", "venv", "-q", "--no-project", "--python", python, place / "env"], check=True)
            # Only a project's own requirements count as direct, so the bounds are given beside the package.
            bounds = ["-r", f"{scratch}/clone/pyproject.toml", "--resolution", resolution]
            subprocess.run(
                ["uv", "pip", "install", "-q", "--python", place / "env", source, *bounds], check=True, cwd=place
            )
            version = use_everything(place / "env" / "bin" / "starteller", place)
            print(f"{version} works on Python {python}, from {'a wheel' if source == wheel else 'git'}, {resolution}")
