"""The trace's file, by the rules of plumbline/probe.h."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import select
import stat
import sys
import threading
import time

if sys.platform == "win32":
    from . import _windows
else:
    import fcntl

PATIENCE_SECONDS = 2
NOT_A_TRACE = "it holds something other than a trace"


def header(writer: str) -> str:
    return f"plumbline trace 1  # time {time.time():.6f}, {writer} {os.getpid()}\n"


def may_overwrite(head: bytes) -> bool:
    """Whether a file that starts with these 20 bytes is empty or a trace."""
    return not head or head.removeprefix(b"\xef\xbb\xbf").startswith(b"plumbline trace")


def named_descriptor(path: str) -> int | None:
    """Of a name that means another file in each process, such as /dev/stdout."""
    numbered = re.fullmatch(r"/(?:dev|proc/self|proc/thread-self)/fd/(\d+)", path)
    return int(numbered[1]) if numbered else {"/dev/stdout": 1, "/dev/stderr": 2}.get(path)


class TraceFile:
    """It opens at the first write. With no path, it is the file that the environment names then."""

    def __init__(self, path: str | None = None) -> None:
        self.path = path
        self.fault: str | None = None
        self._descriptor = -1
        self._is_regular = False
        self.renew_lock()

    def renew_lock(self) -> None:
        """For a forked child, whose parent may have been writing on another thread."""
        self._lock = threading.RLock()  # A signal handler may record in the middle of a call.

    def write(self, text: str) -> None:
        """One write, with no buffer. If it fails, recording stops for good, since a gap would blame the program."""
        data = text.encode()
        with self._lock:
            if self.fault is not None:
                return
            try:
                if self._descriptor < 0:
                    self._open()
                if sys.platform == "win32" and self._is_regular:
                    with _windows.turn(self._descriptor, PATIENCE_SECONDS):
                        self._write_all(data)
                else:
                    self._write_all(data)
            except (OSError, ValueError) as error:
                self._stop(getattr(error, "strerror", None) or str(error))

    def close(self) -> None:
        with self._lock:
            if self._descriptor >= 0:
                with contextlib.suppress(OSError):
                    os.close(self._descriptor)
            self._descriptor = -1
            self.fault = self.fault or "it has been closed"

    def _stop(self, reason: str) -> None:
        self.fault = reason
        with contextlib.suppress(OSError, ValueError, AttributeError):  # Standard error may be closed, or None.
            sys.stderr.write(f"plumbline: stopped recording to {self.path}: {reason}\n")
            sys.stderr.flush()

    def _write_all(self, data: bytes) -> None:
        done = 0
        while done < len(data):
            try:
                done += os.write(self._descriptor, data[done:done + (1 << 20)] if done else data)
            except BlockingIOError:
                self._wait_for_room()
            except OSError:
                if done > 0 and self._is_regular:  # Removes the part of the call that there was room for.
                    os.ftruncate(self._descriptor, os.lseek(self._descriptor, 0, os.SEEK_CUR) - done)
                raise

    def _wait_for_room(self) -> None:
        """A pipe's reader may pause, but not for ever."""
        if not select.select([], [self._descriptor], [], PATIENCE_SECONDS)[1]:
            raise OSError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))

    def _open(self) -> None:
        path = self.path = self.path or os.environ.get("PLUMBLINE_TRACE") or "trace.plumbtrace"
        is_named = named_descriptor(path) is not None
        if sys.platform == "win32":
            inherited = named_descriptor(path)
            path = _windows.long_path(path)
            was_file = not path.startswith("\\\\.\\") and os.path.isfile(path)  # Opening a pipe would use it up.
        else:
            was_file = os.path.isfile(path)
            inherited = _inherited(path) if was_file else None
        is_handed = inherited is not None or is_named
        if was_file and not is_handed:
            with open(path, "rb") as old:
                if not may_overwrite(old.read(20)):
                    raise OSError(NOT_A_TRACE)
        # A file that the program was handed is written through its descriptor, which knows where it has got to.
        self._descriptor = _moved_high(_open_to_append(path) if inherited is None else os.dup(inherited))
        self._is_regular = stat.S_ISREG(os.fstat(self._descriptor).st_mode)
        if self._is_regular and not is_handed:
            self._join_run(path)
        else:
            self._write_all(header("process").encode())

    def _join_run(self, path: str) -> None:
        """Whoever is recording to a file holds a shared lock on it, and only the first empties it."""
        if sys.platform == "win32":
            with _windows.turn(self._descriptor, PATIENCE_SECONDS):
                if _windows.starts_run(self._descriptor):
                    os.truncate(path, 0)
                    self._write_all(header("process").encode())
            return
        if _takes_lock(self._descriptor, exclusive=True):
            os.ftruncate(self._descriptor, 0)
            self._write_all(header("process").encode())
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _takes_lock(self._descriptor, exclusive=False) and time.monotonic() < deadline:
            time.sleep(0.001)  # for the first to write the header


def _open_to_append(path: str) -> int:
    if sys.platform == "win32":
        return _windows.open_to_append(path)
    return os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY, 0o666)


def _inherited(path: str) -> int | None:
    """The descriptor by which the program already has that file, as with /dev/stdout under `>> log`."""
    for descriptor in (named_descriptor(path), 1, 2, 0):
        with contextlib.suppress(OSError):
            if descriptor is not None and os.path.samestat(os.fstat(descriptor), os.stat(path)):
                return descriptor
    return None


def _moved_high(descriptor: int) -> int:
    """A high number is not taken for a closed standard stream, and not soon reused if the program closes it."""
    if sys.platform != "win32":
        for least in (500, 3):
            with contextlib.suppress(OSError):
                moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, least)
                os.close(descriptor)
                return moved
    return descriptor


def _takes_lock(descriptor: int, exclusive: bool) -> bool:
    """False only if another process is in the way. Where there are no locks, none is."""
    if sys.platform != "win32":
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True
