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
# in the first. The second is held while a process sees whether anybody is.
_FAR_HIGH, _RECORDING_BYTE, _JOINING_BYTE = 0x40000000, 0, 1


class _Overlapped(ctypes.Structure):
    _fields_ = [("internal", ctypes.c_size_t * 2), ("offset", DWORD), ("offset_high", DWORD), ("event", HANDLE)]


def long_path(path: str) -> str:
    """With the prefix that lifts the limit of 260 characters. A device keeps its own."""
    full = os.path.abspath("NUL" if path == "/dev/null" else path)
    if full.startswith(("\\\\?\\", "\\\\.\\")):
        return full
    return "\\\\?\\UNC" + full[1:] if full.startswith("\\\\") else "\\\\?\\" + full


def open_to_append(path: str) -> int:
    """With O_APPEND, Python would seek and then write, and another process could come between."""
    is_device = path.startswith("\\\\.\\")
    access = _FILE_GENERIC_WRITE if is_device else _FILE_GENERIC_READ | _FILE_APPEND_DATA
    handle = _kernel.CreateFileW(path, access, _FILE_SHARE_ALL, None, _OPEN_EXISTING if is_device else _OPEN_ALWAYS, 0,
                                 None)
    if handle == HANDLE(-1).value:
        raise ctypes.WinError(ctypes.get_last_error())
    return msvcrt.open_osfhandle(handle, os.O_NOINHERIT)


@contextlib.contextmanager
def joining_run(descriptor: int, patience: float) -> Iterator[bool]:
    """Says whether nobody else is recording to the file, and keeps any newcomer waiting meanwhile."""
    file = HANDLE(msvcrt.get_osfhandle(descriptor))

    def takes_lock(byte: int, kind: int = _EXCLUSIVE_LOCK) -> bool:
        place = _Overlapped(offset=byte, offset_high=_FAR_HIGH)
        is_taken = _kernel.LockFileEx(file, kind | _FAIL_IMMEDIATELY, 0, 1, 0, ctypes.byref(place))
        return bool(is_taken) or ctypes.get_last_error() != _ERROR_LOCK_VIOLATION

    deadline = time.monotonic() + patience
    while not takes_lock(_JOINING_BYTE) and time.monotonic() < deadline:
        time.sleep(0.001)
    try:
        is_first = takes_lock(_RECORDING_BYTE)
        _kernel.UnlockFile(file, _RECORDING_BYTE, _FAR_HIGH, 1, 0)
        yield is_first
        takes_lock(_RECORDING_BYTE, kind=0)
    finally:
        _kernel.UnlockFile(file, _JOINING_BYTE, _FAR_HIGH, 1, 0)
