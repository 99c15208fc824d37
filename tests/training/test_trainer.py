import copy
import math

import numpy as np
import pytest
import torch

import casting_lib
from casting_lib import recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.data.samples import Sample
from casting_lib.evaluation.metrics import summarize_metrics
from casting_lib.evaluation.scoring import evaluate_samples
from casting_lib.inference.detector import Detector
from casting_lib.inference.torch_runtime import TorchRuntime
from casting_lib.models.devices import get_autocast_dtype
from casting_lib.models.network import Network
from casting_lib.presets import ROWS
from casting_lib.training import loop
from casting_lib.training.optimizers import Muon, compute_learning_rate
from casting_lib.training.trainer import Trainer

CPU = torch.device("cpu")
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA GPU")


def make_cropped_sample(seed):
    """Return a 128x128 crop of a simulated wheel, around its one defect."""
    frame = casting_lib.simulate(seed, defects=1)
    x, y = (frame.boxes[0, :2].astype(int) - 30 - 10 * seed).clip(0)
    image, boxes = frame.image[y : y + 128, x : x + 128], frame.boxes - np.float32([x, y, x, y])
    return Sample(str(seed), str(seed), (128, 128), boxes, np.zeros(1, np.int64), image.copy)


@pytest.mark.parametrize("row", ["baseline", "frequency-guided", "multi-scale-yolo", "ds-cascade-rcnn"])
@pytest.mark.parametrize(
    ("device", "dtype"),
    [("cpu", torch.float32), *(pytest.param("cuda", half, marks=needs_cuda) for half in (torch.float16, None))],
)
def test_detector_overfits_four_images(row, device, dtype):
    samples, device = [make_cropped_sample(seed) for seed in range(4)], torch.device(device)
    recipe = recipe_for(
        row, "smoke", augment=False, defect_share=0.5, learning_rate=0.01, frame_share=0.2, pieces=1, steps=150
    )
    trainer = Trainer(recipe, 1, 0, device, dtype or get_autocast_dtype(device))
    loop.run_training_loop(trainer, samples, seed=0)
    detector = Detector(TorchRuntime(trainer.network, device), recipe, ("defect",), 0.5)
    assert summarize_metrics(evaluate_samples(detector, samples), 0.5)["ap50"] > 0.9


@pytest.mark.parametrize("shape", [(16, 8, 3, 3), (32, 8, 1, 1)])
def test_muon_matches_torch_implementation(shape):
    torch.manual_seed(0)
    kernel = torch.nn.Parameter(torch.randn(shape))
    matrix, start = torch.nn.Parameter(kernel.detach().flatten(1).clone()), kernel.detach().flatten(1).clone()
    optimizer = Muon([kernel], 0.1, 0.05, torch.float32)
    reference = torch.optim.Muon([matrix], 0.1, 0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        kernel.grad = torch.randn(shape)
        matrix.grad = kernel.grad.flatten(1).clone()
        optimizer.step(), reference.step()
    assert (kernel.flatten(1) - matrix).norm() < 0.03 * (matrix - start).norm()  # the reference runs in bfloat16


def test_learning_rate_has_warmup_plateau_and_decay():
    recipe = casting_lib.Recipe(steps=100, learning_rate=1, warmup_share=0.1, decay_share=0.5)
    assert [compute_learning_rate(step, recipe) for step in (0, 9, 50, 75, 99)] == pytest.approx([0.1, 1, 1, 0.5, 0.02])


def test_threaded_step_matches_sequential_accumulation(castings):
    recipe, samples = recipe_for("baseline", "smoke", pieces=4, optimizer="sgd"), open_split(castings).train
    threaded, sequential = (Trainer(recipe, 1, 0, CPU, torch.float32) for _ in range(2))
    pieces = BatchDataset(samples, recipe, 0)[0]
    with threaded.parallelize_steps():
        threaded.step(pieces)
    sequential.step(pieces)
    torch.testing.assert_close(threaded.network.state_dict(), sequential.network.state_dict(), atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("row", ROWS)
def test_every_row_has_finite_loss_under_paper_profile(castings, row):
    recipe = recipe_for(row, "paper", steps=1, batch_size=2, frame_batch_size=2, pieces=1, crop_sizes=64, image_size=64)
    trainer = Trainer(recipe, 1, 0, CPU, torch.float32)
    loop.run_training_loop(trainer, open_split(castings).train, seed=0)
    assert all(0 < term < math.inf for term in trainer.losses[0])


def test_float16_skips_overflowing_steps(castings):
    trainer = Trainer(recipe_for("baseline", "smoke", steps=3, batch_size=4), 1, 0, CPU, torch.float16)
    trainer.scaler = torch.amp.GradScaler("cpu", init_scale=2.0**30, backoff_factor=2.0**-28)
    batches, stem = BatchDataset(open_split(castings).train, trainer.recipe, 0), trainer.parameters[0]
    before = stem.detach().clone()
    trainer.step(batches[0])
    assert torch.equal(stem, before) and trainer.scaler.get_scale() == 4
    trainer.step(batches[1])
    assert not torch.equal(stem, before) and all(weight.isfinite().all() for weight in trainer.parameters)


def test_paper_microbatch_activations_fit_in_3_gb():
    recipe, saved = recipe_for("frequency-guided", "paper"), {}

    def record_tensor(tensor):
        saved[id(tensor)] = tensor
        return tensor

    with torch.device("meta"), torch.autograd.graph.saved_tensors_hooks(record_tensor, lambda tensor: tensor):
        Network(recipe)(torch.empty(recipe.batch_size // recipe.pieces, 1, 640, 640))
    assert 1e8 < sum(2 * tensor.numel() for tensor in saved.values()) < 3e9


def test_checkpoint_keeps_its_micro_batch_count(castings):
    recipe, samples = recipe_for("baseline", "smoke", pieces=4, steps=3, frame_share=0), open_split(castings).train
    unbroken, resumed = (Trainer(recipe, 1, 0, CPU, torch.float32) for _ in range(2))
    unbroken.piece_count = 1  # as on a GPU that fits the whole batch
    list(loop.iterate_steps(unbroken, samples, 0, range(1)))
    resumed.load_state(copy.deepcopy(unbroken.get_state()))
    for trainer in (unbroken, resumed):
        loop.run_training_loop(trainer, samples, seed=0)
    divided = Trainer(recipe, 1, 0, CPU, torch.float32)
    loop.run_training_loop(divided, samples, seed=0)
    assert resumed.losses == unbroken.losses != divided.losses
