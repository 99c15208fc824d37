"""Hard-example mining on the training images."""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torchvision.ops import box_iou

from casting_lib.data.ace import get_working_scale
from casting_lib.data.samples import Sample
from casting_lib.evaluation.metrics import compute_center_hits
from casting_lib.evaluation.scoring import detect_samples
from casting_lib.inference.detections import Detections
from casting_lib.inference.detector import Detector
from casting_lib.inference.torch_runtime import TorchRuntime
from casting_lib.models.network import Network
from casting_lib.recipe import Recipe

ROUND_COUNT = 4
POSITIVE_MARGIN, NEGATIVE_MARGIN = 0.6, 0.15  # minimum score of a defect, maximum score of background
PIXEL_FRACTION = 0.5  # a round scans at most this fraction of the pixels that it then trains on


def get_mining_steps(recipe: Recipe) -> list[int]:
    """Return the steps that are preceded by a mining round."""
    starts = np.linspace(recipe.final_phase_start_step, recipe.steps, ROUND_COUNT, endpoint=False).astype(int)
    return sorted(set(starts.tolist())) if recipe.mined_share and recipe.final_phase_start_step < recipe.steps else []


def mine_hard_examples(network: Network, samples: Sequence[Sample], recipe: Recipe, rng: np.random.Generator) -> Tensor:
    """Return (N, 6) hard examples: sample index, error, and xyxy box normalized to [0, 1]."""
    order = rng.permutation(len(samples))
    pixels = np.array([np.prod(sample.size) * get_working_scale(sample.size, recipe) ** 2 for sample in samples])[order]
    step_count = recipe.steps - recipe.final_phase_start_step
    budget = PIXEL_FRACTION * recipe.batch_size * recipe.crop_sizes[0] ** 2 * step_count / ROUND_COUNT
    selected = order[pixels.cumsum() - pixels <= budget].tolist()
    runtime = TorchRuntime(copy.deepcopy(network), next(network.parameters()).device)
    detections = detect_samples(Detector(runtime, recipe, (), 1.0), [samples[index] for index in selected])
    examples = map(find_hard_examples, (samples[index] for index in selected), detections)
    rows = [np.insert(example, 0, index, axis=1) for index, example in zip(selected, examples, strict=True)]
    return torch.from_numpy(np.concatenate(rows))


def find_hard_examples(sample: Sample, detections: Detections) -> np.ndarray:
    """Return (N, 5) errors and normalized boxes of low-scoring defects and of detections centered on background."""
    ious = box_iou(torch.tensor(detections.boxes), torch.tensor(sample.boxes)).numpy()
    hits = (ious >= 0.5) & (detections.class_ids[:, None] == sample.labels)
    false_positives = detections[compute_center_hits(sample.boxes, detections).sum(axis=1) == 0]
    best_scores = (hits * detections.scores[:, None]).max(axis=0, initial=0)
    errors = np.concatenate([POSITIVE_MARGIN - best_scores, false_positives.scores - NEGATIVE_MARGIN])
    boxes = np.concatenate([sample.boxes, false_positives.boxes]) / np.tile(sample.size, 2)
    return np.column_stack([errors, boxes])[errors > 0]
