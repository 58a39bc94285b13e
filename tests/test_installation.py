"""The package, installed outside the checkout, parses with no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPT = """
import sys

def offline(event, arguments):
    assert not event.startswith(("socket.connect", "socket.getaddrinfo")), arguments

sys.addaudithook(offline)
import amrparse

assert amrparse.__file__.startswith(sys.argv[1])
print(amrparse.Parser.load().parse("The boy wants to go.").graph.triples[0])
parser = amrparse.Parser.load("multilingual")
print(parser.parse("De jongen wil gaan.", language="nl").graph.triples[0])
"""


def pip(*arguments):
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *options], check=True)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A fresh repository with what git would keep of the package."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(ROOT / "amrparse", folder / "amrparse")
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "core.compression=0",
    ]
    for command in ("init -q", "add .", "commit -qm test"):
        subprocess.run([*git, *command.split()], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_package_parses_offline(source, origin, tmp_path):
    package, site = f"git+{source.as_uri()}", tmp_path / "site"
    if origin == "wheel":
        pip("wheel", source, "--wheel-dir", tmp_path)
        [package] = tmp_path.glob("*.whl")
        assert package.stat().st_size < 100e6
    pip("install", package, "--target", site)
    environment = os.environ | {"PYTHONPATH": str(site)}
    command = [sys.executable, "-c", SCRIPT, str(site)]
    assert (
        subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).count("want-01")
        == 2
    )
