"""Runs `chalkmark` as a user would, in a process of its own."""

import json
import os
import subprocess
import sys

import pytest


def site_environment(site):
    url = site.settings.database_url
    return os.environ | {
        "CHALKMARK_HOME": str(site.settings.home),
        "CHALKMARK_DATABASE_URL": url.get_secret_value() if url else "",
    }


@pytest.fixture
def chalkmark(site):
    """`chalkmark("search", …)` on the test's site. With --json, `.rows` holds what it printed."""

    def run(*arguments, stdin=None, **environment):
        result = subprocess.run(
            [sys.executable, "-m", "chalkmark", *map(str, arguments)],
            env=site_environment(site) | environment,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in result.stderr, result.stderr
        if "--json" in arguments or "--predict" in arguments:
            result.rows = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run
