"""Installing with pip, the manual's examples, and the pytest fixture."""

import re
import shutil
from pathlib import Path

from conftest import ROOT, examples

PIP = "$PYTHON -m pip install --quiet --no-index --no-build-isolation --no-cache-dir --disable-pip-version-check"
PYTEST = "$PYTHON -m pytest -p no:cacheprovider --basetemp=kept -rA"


def test_pip_installs_it_from_a_checkout_and_from_a_git_url(shell):
    shutil.copytree(ROOT / "src/probe", "origin/src/probe", ignore=shutil.ignore_patterns("*.egg-info"))
    assert shell(f"cd origin && mkdir docs && cp '{ROOT}/docs/python.md' docs && cp '{ROOT}/pyproject.toml' . && "
                 "git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm Copy"
                 ).returncode == 0
    version = re.search(r"project\(Plumbline VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    for target, source in [("local", "./origin"), ("fetched", "git+file://$PWD/origin")]:
        done = shell(f"PYTHONPATH= {PIP} --target {target} {source}")
        assert done.returncode == 0, done.stderr
        assert Path(target, "plumbline/py.typed").exists()
        assert "Requires-Dist" not in Path(target, f"plumbline-{version}.dist-info/METADATA").read_text()

    # pytest finds the fixture by the package's entry point.
    Path("test_manual.py").write_text(examples()[1])
    done = shell(f"PYTHONPATH=fetched {PYTEST} test_manual.py")
    assert re.search(r"=+ 1 failed in ", done.stdout), done.stdout
    assert "test_manual.py:13: distance(P, G) is 5, but the program claimed 4" in done.stdout
    kept = re.search("The trace is kept in (.*)", done.stdout)[1]
    assert "1 passed, 1 failed" in shell(f"plumbline check '{kept}'").stdout
    assert " 1 failed in " in shell(f"PYTHONPATH=fetched {PYTEST} -p plumbline.pytest_plugin test_manual.py").stdout


def test_the_manuals_program_makes_true_claims(shell):
    Path("drop.py").write_text(examples()[0])
    done = shell("$PYTHON -S drop.py && plumbline check trace.plumbtrace")
    assert "60 passed, 0 failed" in done.stdout, done.stdout + done.stderr


def test_the_fixture_gives_each_test_its_own_verdict(shell):
    Path("test_all.py").write_text("""import subprocess, sys, plumbline
def test_wrong(plumbline_trace):
    plumbline.claim("abs(-2)", 3)
def test_right(plumbline_trace):
    plumbline.claim("abs(-2)", 2)
    assert plumbline_trace.read_text().count("claim") == 1
def test_wrong_in_a_child(plumbline_trace):
    plumbline.claim("abs(-2)", 2)
    subprocess.run([sys.executable, "-c", "import plumbline; plumbline.claim('abs(-2)', 4)"])
def test_unreadable(plumbline_trace):
    plumbline.raw("P = (")
def test_silent(plumbline_trace):
    pass
def test_broken(plumbline_trace):
    plumbline.claim("abs(-2)", 5)
    assert False, "its own reason"
def test_unrelated():
    pass
""")
    out = shell(f"{PYTEST} -p plumbline.pytest_plugin").stdout
    assert dict((name, verdict) for verdict, name in re.findall(r"^([A-Z]+) test_all.py::test_(\w+)", out, re.M)) == {
        "right": "PASSED", "unrelated": "PASSED", "wrong": "FAILED", "wrong_in_a_child": "FAILED",
        "unreadable": "FAILED", "silent": "FAILED", "broken": "FAILED"}
    for text in ("claimed 3", "claimed 4", "1 passed, 1 failed", "but recorded nothing", "its own reason"):
        assert text in out
    assert "claimed 5" not in out
    assert not Path("trace.plumbtrace").exists()

    out = shell(f"{PYTEST} -p plumbline.pytest_plugin -k right --plumbline=./absent").stdout
    assert "the program './absent' was not found" in out and re.search(r"=+ 1 failed, 6 deselected", out)
