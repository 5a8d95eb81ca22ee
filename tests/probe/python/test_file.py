"""The probe neither harms its host nor loses what it was given."""

import signal
from pathlib import Path

import pytest
from conftest import ROOT, statements

COUNTING = "for i in range(1, 10001): plumbline.number('n', i)\n"


def host(text):
    Path("host.py").write_text("import os, sys, plumbline\n" + text)


def counted():
    lines = statements("trace.plumbtrace")
    assert lines == [f"n = {i + 1}" for i in range(len(lines))]
    return len(lines)


def test_each_run_starts_afresh_and_a_kill_loses_no_call_that_returned(shell):
    host(COUNTING + "os.kill(os.getpid(), 9)")
    assert shell("$PYTHON host.py; exec $PYTHON host.py").returncode == -signal.SIGKILL
    assert counted() == 10000


def test_threads_and_forked_children_do_not_mix_their_lines(shell):
    host("""import threading
def writer(name):
    for i in range(1, 501):
        plumbline.number(name, i)
        if i % 100 == 0:
            plumbline.hull(name, [[ord(name)] * 3] * 600)
plumbline.frame()
threads = [threading.Thread(target=writer, args=name) for name in "abc"]
for thread in threads:
    thread.start()
if os.fork() == 0:
    os._exit(writer("d") or 0)
os.wait()
""")
    assert shell("$PYTHON host.py").returncode == 0
    lines, last = iter(statements("trace.plumbtrace")[1:]), dict.fromkeys("abcd", 0)
    for line in lines:
        if line.startswith("hull "):
            assert [next(lines) for _ in range(600)] == ["v" + f" {ord(line[5])}" * 3] * 600
        else:
            last[line[0]] += 1
            assert line[1:] == f" = {last[line[0]]}"
    assert last == dict.fromkeys("abcd", 500)


def test_it_shares_a_run_with_the_c_probe_whichever_writes_first(shell):
    Path("a.c").write_text('#include <plumbline/probe.h>\nvoid in_c(void) { PLUMB_NOTE("C"); }\n')
    assert shell(f"gcc -shared -fPIC -I'{ROOT}/src/probe/include' a.c -o a.so").returncode == 0
    host("""import ctypes
for language in sys.argv[1:]:
    ctypes.CDLL("./a.so").in_c() if language == "C" else plumbline.note(language)
""")
    for order in (["C", "Python", "C"], ["Python", "C", "Python"]):
        assert shell("$PYTHON host.py " + " ".join(order)).stderr == ""
        assert statements("trace.plumbtrace") == [f'note "{language}"' for language in order]


@pytest.mark.parametrize("command, reason", [
    ("PLUMBLINE_TRACE=/dev/full HOST", "No space left on device"),
    ("PLUMBLINE_TRACE=no/folder HOST", "No such file or directory"),
    ("PLUMBLINE_TRACE=. HOST", "Is a directory"),
    ("PLUMBLINE_TRACE=host.py HOST", "it holds something other than a trace"),
    ("mkfifo unread; PLUMBLINE_TRACE=unread HOST", "No such device or address"),
    ("{ PLUMBLINE_TRACE=/dev/stdout HOST; } | head -n 5", "Broken pipe"),
    ("{ PLUMBLINE_TRACE=/dev/stdout HOST; } | until [ -e status ]; do sleep 0.1; done", "Connection timed out")])
def test_the_host_outlives_a_failed_write_and_is_told_once(shell, command, reason):
    host(COUNTING)
    done = shell(command.replace("HOST", "$PYTHON host.py; echo $? >status"))
    assert Path("status").read_text() == "0\n"
    assert done.stderr.startswith("plumbline: stopped recording to ") and done.stderr.endswith(f": {reason}\n")
    assert done.stderr.count("\n") == 1
    assert Path("host.py").read_text().endswith(COUNTING)


def test_a_size_limit_leaves_no_torn_line(shell):
    host("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))\n" + COUNTING)
    assert shell("$PYTHON host.py").stderr.endswith(": File too large\n")
    assert 10 < counted() < 1000


@pytest.mark.parametrize("command, kept", [
    ("/dev/stdout $PYTHON -u host.py >>log", "old before plumbline frame after"),
    ("/dev/stdout $PYTHON -u host.py >log", "before plumbline frame after"),
    ("log $PYTHON -u host.py >>log", "old before plumbline frame after"),
    ("/dev/fd/7 $PYTHON host.py 7>>log", "old plumbline frame")])
def test_a_file_that_the_program_was_handed_is_added_to(shell, command, kept):
    host("print('before')\nplumbline.frame()\nprint('after')")
    shell("echo old >log; PLUMBLINE_TRACE=" + command)
    assert [line.split()[0] for line in Path("log").read_text().splitlines()] == kept.split()


def test_recording_goes_back_to_the_outer_trace(shell):
    host("plumbline.note('a')\nwith plumbline.recording('inner'):\n    plumbline.note('b')\nplumbline.note('c')")
    shell("$PYTHON host.py")
    assert (statements("trace.plumbtrace"), statements("inner")) == (['note "a"', 'note "c"'], ['note "b"'])
