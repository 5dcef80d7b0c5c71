"""A real llama.cpp server, for soak tests. Any small chat model in GGUF form will do."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import pytest

_SECONDS_TO_LOAD = 120


@dataclass
class RealModel:
    url: str

    def environment(self):
        return {"CHALKMARK_MODEL": "openai:real", "CHALKMARK_MODEL_URL": self.url}

    def use(self, site, only=None):
        from chalkmark.core.models import Endpoint, ModelSetup, save_setup

        endpoint = Endpoint(provider="openai", name="real", url=self.url)
        models = {"roles": {only: endpoint}} if only else {"default": endpoint}
        save_setup(site, ModelSetup(**models, timeout_seconds=180))


@contextmanager
def llama_server(program, model_file):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program, "-m", model_file, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", "8192", "--parallel", "1", "--threads", "1", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(server, f"http://127.0.0.1:{port}/health")
            yield RealModel(f"http://127.0.0.1:{port}/v1")
        finally:
            server.kill()


def _wait_for(server, address):
    deadline = time.monotonic() + _SECONDS_TO_LOAD
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(address, trust_env=False).is_success:
                return
        time.sleep(0.2)
    raise RuntimeError(f"This did not start a server: {' '.join(server.args)}")


@pytest.fixture(scope="session")
def real_model():
    program = os.environ.get("CHALKMARK_TEST_LLAMA_SERVER") or shutil.which("llama-server")
    model_file = os.environ.get("CHALKMARK_TEST_MODEL_FILE")
    if not (program and model_file):
        pytest.skip(
            "Set CHALKMARK_TEST_MODEL_FILE, and CHALKMARK_TEST_LLAMA_SERVER if not on PATH."
        )
    with llama_server(program, model_file) as model:
        yield model
