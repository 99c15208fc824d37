"""Running native decoders in child processes, where they can crash or hang without ending the caller.

`multiprocessing` would import the caller's script again, and a DataLoader's workers cannot use it.
"""

import atexit
import faulthandler
import os
import pickle
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Semaphore
from typing import Any

from casting_lib.errors import CastingError

TIMEOUT_SECONDS = 300
# libjpeg fills in lost data, and only prints a warning. Cameras leave a few bytes of padding, which is harmless.
JPEG_WARNING = re.compile(rb"Corrupt JPEG data: (?!\d extraneous).*|Premature end of JPEG file")

MAX_WORKERS = 8

# By process id, since a fork must not share its parent's.
_idle_workers: defaultdict[int, list[Any]] = defaultdict(list)
_semaphores: defaultdict[int, Semaphore] = defaultdict(lambda: Semaphore(MAX_WORKERS))


def run_isolated[T](decode: Callable[[Path], T], path: Path) -> T:
    """Return `decode(path)` from a reusable child process. Any failure there raises CastingError."""
    with _semaphores[os.getpid()]:
        return _send_request(decode, path)


def _send_request[T](decode: Callable[[Path], T], path: Path) -> T:
    workers = _idle_workers[os.getpid()]
    try:
        worker, is_reused = workers.pop(), True
    except IndexError:
        worker, is_reused = _start_worker(), False
    try:
        worker.stdin.write(pickle.dumps((decode, path.absolute(), TIMEOUT_SECONDS)))
        worker.stdin.flush()
        result, error = pickle.load(worker.stdout)
    except (EOFError, OSError, pickle.UnpicklingError):
        _stop_worker(worker)
        if is_reused:  # an earlier file may have corrupted its memory
            _stop_idle_workers()
            return _send_request(decode, path)
        raise CastingError("its decoder crashed or timed out, so it is probably damaged") from None
    except BaseException:
        _stop_worker(worker)
        raise
    workers.append(worker)
    if error:
        raise CastingError(error)
    return result


def _start_worker() -> subprocess.Popen[bytes]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    # In its own session the worker does not receive Ctrl-C. It exits when its standard input closes.
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
    )


def _stop_worker(worker: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), worker:
        worker.kill()


@atexit.register
def _stop_idle_workers() -> None:
    with suppress(IndexError):
        while True:
            _stop_worker(_idle_workers[os.getpid()].pop())


def _serve_requests() -> None:
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as replies:
        while True:
            pickle.dump(_run_decoder(*pickle.load(sys.stdin.buffer)), replies, protocol=5)
            replies.flush()


def _run_decoder(decode: Callable[[Path], object], path: Path, timeout: float) -> tuple[object, str]:
    with TemporaryFile() as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
        faulthandler.dump_traceback_later(timeout, exit=True)
        try:
            result = decode(path)
        except CastingError as error:
            return None, str(error)
        except Exception as error:  # decoders raise many types
            return None, f"it is damaged or unsupported ({type(error).__name__}: {error})"
        finally:
            faulthandler.cancel_dump_traceback_later()
        log.seek(0)
        warning = JPEG_WARNING.search(log.read())
    return (None, f"it is damaged ({warning[0].decode()})") if warning else (result, "")


if __name__ == "__main__":
    _serve_requests()
