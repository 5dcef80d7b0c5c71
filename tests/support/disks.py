"""A disk that a test can fill."""

import errno
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def small_disk(folder, megabytes=32):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs leave to mount a tmpfs")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    assert disk.is_mount()
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match=f"{errno.ENOSPC}"):
        file.writelines(iter(lambda: bytes(4096), None))
    try:
        yield
    finally:
        ballast.unlink()
