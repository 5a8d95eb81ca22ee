"""Names and text. Whatever they hold, the result is valid UTF-8, on one line, and of a bounded size."""

from __future__ import annotations

import functools
import re

MAX_NAME = 200
MAX_SOURCE = 400
MAX_TEXT = 3000

_RESERVED = {"x", "y", "z", "and", "or", "not", "true", "false", "nan", "inf", "undefined"}
_FOLLOWERS = "0-9'\u2080-\u2089"
_LETTERS = ("A-Za-z_\xb5\xc0-\xd6\xd8-\xf6\xf8-\u02d9\u02db-\u03bf\u03c1-\u1fff\u2c00-\u2fff\u3005-\u3007"
            "\u300a-\u30fa\u30fc-\ud7ff\ue000-\ufe62\ufe64-\ufefe\uff00\uff5f-\ufffc\ufffe-\U0010ffff")
_NOT_IN_A_NAME = re.compile(f"[^{_LETTERS}{_FOLLOWERS}/]|^/|(?<=/)/")
_CANNOT_LEAD = re.compile(f"[{_FOLLOWERS}]")
_BEFORE_COMMENT = re.compile(r'(?:[^"#]+|"(?:[^"\\]+|\\.?)*"?)*', re.DOTALL)

# What takes a character's place, in each kind of text.
_AS_IS = {**dict.fromkeys([*range(0x20), 0x7F], " "), **dict.fromkeys([*range(0xD800, 0xE000), 0xFFFD], "?")}
_IN_QUERY = {**_AS_IS, ord("#"): "_"}
_IN_NOTE = {**_AS_IS, ord('"'): '\\"', ord("\\"): "\\\\"}
_IN_LABEL = {**_IN_NOTE, ord("{"): "{{", ord("}"): "}}"}


@functools.lru_cache(maxsize=1 << 16)
def name(text: str) -> str:
    """A name that the language takes. A slash is kept between two characters, unless it follows another."""
    cleaned = _NOT_IN_A_NAME.sub("_", _checked(text)) or "_"
    if _CANNOT_LEAD.match(cleaned):
        cleaned = "_" + cleaned
    cleaned = cleaned[:_fitting(cleaned, {}, MAX_NAME)]
    if cleaned.endswith("/"):
        return cleaned[:-1] + "_"
    return cleaned + "_" if cleaned in _RESERVED else cleaned


def query(text: str) -> str:
    return _one_line(text, _IN_QUERY)


def note(text: str) -> str:
    return f'"{_one_line(text, _IN_NOTE)}"'


def label(text: str) -> str:
    return f'"{_one_line(text, _IN_LABEL)}"'


def statement(text: str) -> str:
    """A line of the language, without its comment."""
    before = _BEFORE_COMMENT.match(_checked(text))
    return _one_line(before[0] if before else "", _AS_IS)


@functools.lru_cache(maxsize=1 << 12)
def source(file: str, line: int) -> str:
    """The end of a statement's first line. Of a very long path it keeps the end."""
    place = f"{file}:{line}".translate(_AS_IS).encode()[-MAX_SOURCE:]
    return f"  # {place.decode(errors='ignore')}\n"


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, and got {type(text).__name__}")
    return text


def _one_line(text: str, replacements: dict[int, str]) -> str:
    """Text that is too long ends in an ellipsis, which in a query is an error, and so cannot pass for another."""
    kept = _fitting(_checked(text), replacements, MAX_TEXT)
    return text[:kept].translate(replacements) + ("…" if kept < len(text) else "")


def _fitting(text: str, replacements: dict[int, str], limit: int) -> int:
    """How many of the characters start within that many bytes."""
    if 4 * len(text) <= limit:
        return len(text)
    size = 0
    for count, character in enumerate(text):
        if size >= limit:
            return count
        size += len(character.translate(replacements).encode())
    return len(text)
