"""The pytest fixture `plumbline_trace`, which fails a test if `plumbline check` marks what it recorded."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path
from typing import Iterator

import pytest

from ._calls import recording
from ._file import TraceFile

_traces: dict[object, TraceFile] = {}  # by the test that is recording


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--plumbline", default="plumbline", metavar="PROGRAM",
                     help="the plumbline program, which checks the tests' traces (default: the one on PATH)")


@pytest.fixture
def plumbline_trace(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory,
                    monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """Records the test, and the programs that it starts, in a trace of its own, which is checked when it ends."""
    path = tmp_path_factory.mktemp("plumbline") / "test.plumbtrace"
    monkeypatch.setenv("PLUMBLINE_TRACE", str(path))
    request.node.add_report_section("setup", "plumbline", f"The trace is kept in {path}")
    with recording(path) as trace:
        _traces[request.node] = trace
        yield path
        del _traces[request.node]


def pytest_runtest_call(item: pytest.Item) -> None:
    """It runs once the test's body has passed. In the fixture's teardown, a mark would be an error, not a failure."""
    if item in _traces:
        complaint = _complaint(_traces[item], item.config.getoption("--plumbline"))
        if complaint is not None:
            pytest.fail(complaint, pytrace=False)


pytest.hookimpl(trylast=True)(pytest_runtest_call)  # As a decorator it has no type under pluggy 1.0.


def _complaint(trace: TraceFile, program: str) -> str | None:
    path = str(trace.path)
    if trace.fault is not None:
        return f"recording to {path} stopped: {trace.fault}"
    with open(path, "rb") as file:
        file.readline()
        if not file.read(1):
            return "the test uses plumbline_trace, but recorded nothing"
    found = shutil.which(program)
    if found is None:
        return (f"the program {program!r} was not found, so {path} was not checked. "
                "Install Plumbline and put it on PATH, or give pytest --plumbline=PROGRAM.")
    check = subprocess.run([found, "check", path], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                           errors="replace", check=False)
    if check.returncode == 0:
        return None
    return f"{check.stdout}{check.stderr}To see it, run: plumbline {path}"
