import os
import subprocess
import sys

import pytest
import torch
from conftest import wait_until

from casting_lib import recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.training.workers import get_worker_count, start_workers


@pytest.mark.parametrize("changes", [{}, {"colour": True, "pieces": 3}])
def test_workers_return_the_batches_of_the_dataset(castings, changes):
    samples = open_split(castings).train
    dataset = BatchDataset(samples, recipe_for("baseline", "smoke", steps=12, frame_share=0.25, **changes), 0)
    with start_workers(dataset, samples, 2) as workers:
        batches = list(workers.iterate_batches(range(3, 12)))  # more steps than slots, and all kept until the end
    torch.testing.assert_close(batches, [dataset[step] for step in range(3, 12)], rtol=0, atol=0)
    wait_until(lambda: not workers.directory.exists())


def test_script_without_main_guard_runs_once(castings, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\n"
        "from casting_lib import recipe_for\n"
        "from casting_lib.data.datasets import open_split\n"
        "from casting_lib.training.workers import BatchDataset, start_workers\n"
        "print('started')\n"
        "samples = open_split(sys.argv[1]).train\n"
        "with start_workers(BatchDataset(samples, recipe_for('baseline', 'smoke'), 0), samples, 1) as workers:\n"
        "    print(len(list(workers.iterate_batches(range(3)))))\n"
    )
    assert subprocess.check_output([sys.executable, script, castings], timeout=120).split() == [b"started", b"3"]


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="no CPU affinity on this platform")
def test_worker_count_follows_affinity_without_a_cap(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr("loky.backend.context._cpu_count_cgroup", lambda count: count)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(24)))
    assert get_worker_count() == 23
    monkeypatch.setenv("LOCAL_WORLD_SIZE", "4")
    assert get_worker_count() == 5
