"""What Windows needs for the rules of plumbline/probe.h, with whose locks these agree."""

from __future__ import annotations

import contextlib
import ctypes
import msvcrt
import os
import sys
import time
from collections.abc import Iterator
from ctypes.wintypes import DWORD, HANDLE

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = HANDLE

_FILE_GENERIC_READ, _FILE_APPEND_DATA, _FILE_GENERIC_WRITE, _FILE_SHARE_ALL = 0x120089, 4, 0x120116, 7
_OPEN_EXISTING, _OPEN_ALWAYS = 3, 4
_FAIL_IMMEDIATELY, _EXCLUSIVE_LOCK, _ERROR_LOCK_VIOLATION = 1, 2, 33
# A lock keeps others from its bytes, so these two lie far past the end of any file. Whoever is recording has a share
# in the first. The second is held by the process whose turn it is to write.
_FAR_HIGH, _RECORDING_BYTE, _TURN_BYTE = 0x40000000, 0, 1


class _Overlapped(ctypes.Structure):
    _fields_ = [("internal", ctypes.c_size_t * 2), ("offset", DWORD), ("offset_high", DWORD), ("event", HANDLE)]


def long_path(path: str) -> str:
    """With the prefix that lifts the limit of 260 characters. A device keeps its own."""
    full = os.path.abspath("NUL" if path == "/dev/null" else path)
    if full.startswith(("\\\\?\\", "\\\\.\\")):
        return full
    return "\\\\?\\UNC" + full[1:] if full.startswith("\\\\") else "\\\\?\\" + full


def open_to_append(path: str) -> int:
    """Unlike os.open, it leaves other programs free to rename and delete the file."""
    is_device = path.startswith("\\\\.\\")
    access = _FILE_GENERIC_WRITE if is_device else _FILE_GENERIC_READ | _FILE_APPEND_DATA
    handle = _kernel.CreateFileW(path, access, _FILE_SHARE_ALL, None, _OPEN_EXISTING if is_device else _OPEN_ALWAYS, 0,
                                 None)
    if handle == HANDLE(-1).value:
        raise ctypes.WinError(ctypes.get_last_error())
    return msvcrt.open_osfhandle(handle, os.O_NOINHERIT)


def _takes_lock(descriptor: int, offset: int, kind: int = _EXCLUSIVE_LOCK) -> bool:
    """False only if another process is in the way. Where there are no locks, none is."""
    place = ctypes.byref(_Overlapped(offset=offset, offset_high=_FAR_HIGH))
    is_taken = _kernel.LockFileEx(HANDLE(msvcrt.get_osfhandle(descriptor)), kind | _FAIL_IMMEDIATELY, 0, 1, 0, place)
    return bool(is_taken) or ctypes.get_last_error() != _ERROR_LOCK_VIOLATION


def _unlock(descriptor: int, offset: int) -> None:
    _kernel.UnlockFile(HANDLE(msvcrt.get_osfhandle(descriptor)), offset, _FAR_HIGH, 1, 0)


@contextlib.contextmanager
def turn(descriptor: int, patience: float) -> Iterator[None]:
    """Windows does not promise that two processes' appends stay apart. One that is stuck is not waited for long."""
    start = time.monotonic()
    while not _takes_lock(descriptor, _TURN_BYTE) and time.monotonic() < start + patience:
        time.sleep(0 if time.monotonic() < start + 0.02 else 0.01)
    try:
        yield
    finally:
        _unlock(descriptor, _TURN_BYTE)


def starts_run(descriptor: int) -> bool:
    """Joins those who record to the file, and says whether there were none. Call it in a turn."""
    is_first = _takes_lock(descriptor, _RECORDING_BYTE)
    _unlock(descriptor, _RECORDING_BYTE)
    _takes_lock(descriptor, _RECORDING_BYTE, kind=0)
    return is_first
