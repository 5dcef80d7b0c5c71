"""The ways to get Chalkmark onto a new machine. Each starts from the last commit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.demo import running_demo, signed_in

pytestmark = pytest.mark.soak


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", Path(__file__).parents[1], tmp_path / "clone")
    return tmp_path / "clone"


def assert_demo_works(program, folder, **environment):
    with (
        running_demo(program, folder / "home", cwd=folder, **environment) as links,
        signed_in(links["student"]) as api,
    ):
        page = httpx.get(api.base_url.join("/c/calculus"))
        assert "/assets/" in page.text
        work = {"problem": "Solve 3(x + 1) = 9", "working": "3x + 1 = 9\nx = 8/3"}
        check = api.post("/courses/calculus/checks", json=work).json()
        assert check["result"]["first_error"] == 0
        found = api.get("/courses/calculus/search", params={"q": "the chain rule"}).json()
        assert found["hits"][0]["passage"]["file"] == "05-the-chain-rule.md"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_demo(source, clone, tmp_path):
    requirement = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
        [requirement] = (tmp_path / "dist").glob("*.whl")
    programs = tmp_path / "environment" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "--quiet", requirement)
    shutil.rmtree(clone)
    assert_demo_works([programs / "chalkmark"], tmp_path)


def test_a_checkout_needs_neither_uv_nor_node(clone, tmp_path):
    path = tmp_path / "path"
    path.mkdir()
    for program in ("sh", "env", "uname"):
        (path / program).symlink_to(shutil.which(program))
    python = os.path.realpath(sys.executable)
    assert_demo_works([python, clone / "dev"], tmp_path, PATH=str(path))
