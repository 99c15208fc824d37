import os
from pathlib import Path

import pytest

from casting_lib import CastingError
from casting_lib.data.io import isolation


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_blocked_decoder_times_out_and_the_next_file_is_read(tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "file").write_text("content")
    with monkeypatch.context() as patch, pytest.raises(CastingError, match="timed out"):
        patch.setattr(isolation, "TIMEOUT_SECONDS", 0.1)
        isolation.run_isolated(Path.read_text, tmp_path / "pipe")
    assert isolation.run_isolated(Path.read_text, tmp_path / "file") == "content"


def test_killed_idle_worker_does_not_fail_a_valid_file(tmp_path):
    assert isolation.run_isolated(Path.exists, tmp_path)
    for worker in isolation._idle_workers[os.getpid()]:
        worker.kill()
    assert isolation.run_isolated(Path.exists, tmp_path)
