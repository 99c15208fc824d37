"""Atomic writes, directory locks, versioned JSON, and escaping of file names."""

import hashlib
import json
import os
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from casting_lib.errors import CastingError

PACKAGE_DIRECTORY = Path(__file__).parent


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f".{os.getpid()}-{threading.get_ident()}.{path.name}")
    try:
        yield temporary_path
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def lock_directory(directory: Path) -> AbstractContextManager[object]:
    """Create `directory`, check that it is writable, and lock it until the returned context exits."""
    from filelock import FileLock, Timeout  # imports asyncio, which readers do not need

    try:
        directory.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=directory).close()
        return FileLock(directory / ".lock").acquire(timeout=0)
    except Timeout:
        raise CastingError(f"Another process is writing to {directory}: wait, or choose another directory.") from None
    except OSError as error:
        raise CastingError(f"Cannot write to {directory}: {error.strerror}.") from None


def write_json(path: Path, content: dict[str, Any], version: int = 1) -> None:
    """Write `content` atomically, one top-level key per line, with `version` under the key "format"."""
    entries = {"format": version, **content}.items()
    lines = [f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'))}" for key, value in entries]
    with atomic_write(path) as temporary_path:
        temporary_path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def read_json(path: Path, migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()) -> dict[str, Any]:
    """Read a file of `write_json` as version `len(migrations) + 1`. `migrations[0]` converts version 1 to 2."""
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
        if (version := content.pop("format")) > len(migrations) + 1:
            raise CastingError(f"{path} has format {version}, which needs a newer casting_lib.")
        for migrate in migrations[version - 1 :]:
            content = migrate(content)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise CastingError(f"{path} is damaged, or was not written by casting_lib.") from error
    return content


def hash_file(path: Path, length: int) -> str:
    """Return the first `length` hexadecimal digits of the file's SHA-256."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:length]


def to_unicode(value: object) -> str:
    """Return `str(value)`, with the surrogate escapes of an undecodable file name decoded as UTF-8."""
    return str(value).encode(errors="surrogateescape").decode(errors="replace")


def escape_spreadsheet_formula(value: str) -> str:
    """Prefix `value` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    return f"'{value}" if value.startswith(("=", "+", "-", "@", "\t", "\r")) else value


def normalize_name(name: str) -> str:
    """Return `name` case-folded and in Unicode NFC, since file systems differ in both."""
    return unicodedata.normalize("NFC", name).strip().casefold()
