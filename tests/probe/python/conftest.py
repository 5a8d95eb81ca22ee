"""The Python probe's tests. ctest runs them with the probe on PYTHONPATH, and the program on PATH."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


def statements(path):
    """The lines after the header, without their sources. The trace must end with a whole line."""
    header, *lines, rest = Path(path).read_text(encoding="utf-8").split("\n")
    assert header.startswith("plumbline trace 1  # ") and rest == ""
    return [line.rpartition("  # ")[0] or line for line in lines]


def examples():
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Runs a command in a fresh folder, which is also the test's. In it, $PYTHON is this Python."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PLUMBLINE_TRACE", raising=False)
    return lambda command: subprocess.run(command, shell=True, capture_output=True, text=True, timeout=300,
                                          env={**os.environ, "PYTHON": sys.executable})
