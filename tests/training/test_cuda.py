import copy
import math
import os
import subprocess
import sys

import numpy as np
import pytest
import torch

import casting_lib
from casting_lib import CastingError, recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.data.prefetch import prefetch_map
from casting_lib.inference.model_store import list_bundled_models
from casting_lib.inference.torch_runtime import _use_convolution_precision
from casting_lib.models.devices import get_autocast_dtype
from casting_lib.presets import ROWS
from casting_lib.training.trainer import BATCH_NORM_STEPS, Trainer

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA GPU")
CPU, CUDA = torch.device("cpu"), torch.device("cuda")


def take_steps(trainer, batches):
    with trainer.parallelize_steps():
        for pieces in batches:
            trainer.step(pieces)


def flatten_weights(trainer):
    return torch.cat([weight.detach().flatten() for weight in trainer.parameters])


@pytest.mark.parametrize(
    ("row", "optimizer"), [("frequency-guided", "muon"), ("baseline", "sgd"), ("multi-scale-yolo", "adamw")]
)
def test_graph_replay_updates_weights_like_eager_steps(castings, row, optimizer):
    recipe = recipe_for(row, "smoke", optimizer=optimizer, steps=BATCH_NORM_STEPS + 8, frame_share=0)
    dataset = BatchDataset(open_split(castings).train, recipe, 0)
    replayed, eager = (Trainer(recipe, 1, 0, CUDA, torch.float32) for _ in range(2))
    with replayed.parallelize_steps(), _use_convolution_precision("ieee"):
        for step in range(recipe.steps):
            eager.load_state(copy.deepcopy(replayed.get_state()))  # so that rounding differences cannot accumulate
            before = flatten_weights(replayed)
            replayed.step(dataset[step])
            if step > BATCH_NORM_STEPS:
                eager.step(dataset[step])
                actual, expected = flatten_weights(replayed) - before, flatten_weights(eager) - before
                assert replayed.losses[-1] == pytest.approx(eager.losses[-1], rel=1e-3)
                assert (actual - expected).norm() < 0.05 * expected.norm()
        assert len(replayed._graphs.graphs) == 1


def test_replayed_nan_loss_names_its_step(castings):
    recipe = recipe_for("baseline", "smoke", steps=100)
    batches = [BatchDataset(open_split(castings).train, recipe, 0)[0]] * 40
    batches += [[piece._replace(images=piece.images * math.nan) for piece in batches[0]]] * 20
    with pytest.raises(CastingError, match="became nan at step 40"):
        take_steps(Trainer(recipe, 1, 0, CUDA, torch.float32), batches)


def test_paper_batch_is_whole_if_it_fits_and_divided_under_6_gb(castings):
    recipe, total = recipe_for("frequency-guided", "paper", steps=100), torch.cuda.mem_get_info()[1]
    if total > 40e9:
        assert Trainer(recipe, 1, 0, CUDA, torch.bfloat16).piece_count == 1
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(min(5.5e9 / total, 1.0))
    try:
        trainer = Trainer(recipe, 1, 0, CUDA, get_autocast_dtype(CUDA))
        take_steps(trainer, [BatchDataset(open_split(castings).train, recipe, 0)[0]] * 2)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert trainer.piece_count == 4 and len(trainer.losses) == 2


@pytest.mark.parametrize("row", ROWS)
def test_first_loss_of_each_row_equals_the_cpu_loss(castings, row):
    recipe = recipe_for(row, "smoke", batch_size=8, frame_batch_size=8, image_size=128)
    pieces = BatchDataset(open_split(castings).train, recipe, 0)[0]
    reference, trainer = Trainer(recipe, 1, 0, CPU, torch.float32), Trainer(recipe, 1, 0, CUDA, torch.bfloat16)
    reference.step(pieces)
    take_steps(trainer, [pieces] * 2)
    # Half precision changes which cells and proposals are assigned to a box.
    assert sum(trainer.losses[0]) == pytest.approx(sum(reference.losses[0]), rel=0.15)
    assert 0 < sum(trainer.losses[1]) < math.inf


@pytest.mark.parametrize("model", list_bundled_models())
def test_batched_detections_equal_cpu_detections(model):
    images = [(casting_lib.simulate_weld if model == "yolov3-gn" else casting_lib.simulate)(s).image for s in (0, 1)]
    cpu_detector, gpu_detector = (casting_lib.load_detector(model, device, exact=True) for device in ("cpu", "cuda"))
    expected, batch_sizes = [cpu_detector(image, 0.02) for image in images], []
    gpu_detector.runtime.module.register_forward_pre_hook(lambda _, inputs: batch_sizes.append(len(inputs[0])))
    for index, actual in enumerate(prefetch_map(lambda image: gpu_detector(image, 0.02), images * 8, 16)):
        np.testing.assert_allclose(actual.scores, expected[index % 2].scores, atol=1e-4)
        np.testing.assert_allclose(actual.boxes, expected[index % 2].boxes, atol=0.05)
    assert len(expected[0]) > 0 and max(batch_sizes) > 1


def test_run_resumes_across_devices_and_cpu_reproduces_its_record(castings, tmp_path, interrupt_at):
    def train(device):
        return casting_lib.train("fda", castings, tmp_path, profile="smoke", steps=100, progress=False, device=device)

    interrupt_at(20, 30)
    for device in ("cuda", "cpu"):
        with pytest.raises(KeyboardInterrupt):
            train(device)
    record = train("cuda")
    assert record.hardware["device"] == torch.cuda.get_device_name() and record.metrics["ap50"] > 0.5
    evaluated = casting_lib.evaluate(tmp_path, castings)
    assert {name: evaluated[name] for name in record.metrics} == pytest.approx(record.metrics, abs=1e-4)


def test_script_without_main_guard_trains(castings, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, casting_lib\ncasting_lib.train('baseline', *sys.argv[1:], profile='smoke', steps=40)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, script, castings, tmp_path / "run"], env=environment, check=True, timeout=200)
    assert (tmp_path / "run/record.json").exists()
