"""Error analysis: the confusion matrix, and panels that mark a detector's errors."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from casting_lib.data.io.images import read_image
from casting_lib.data.samples import Sample
from casting_lib.evaluation.metrics import compute_center_hits, match_gt_indices
from casting_lib.inference.detections import Detections
from casting_lib.plots.pictures import Panel


def compute_confusion_matrix(
    samples: Sequence[Sample], predictions: Sequence[Detections], class_count: int
) -> list[list[int]]:
    """Return (C + 1, C + 1) counts at IoU 0.5, indexed by [true class, predicted class]. Index C is the background."""
    counts = np.zeros((class_count + 1, class_count + 1), int)
    for sample, detections in zip(samples, predictions, strict=True):
        # Match within each class first, then match the remaining boxes regardless of class.
        matches = match_gt_indices(sample, detections)
        np.add.at(counts, (detections.class_ids[matches >= 0],) * 2, 1)
        missed, unmatched = np.delete(np.arange(len(sample.boxes)), matches[matches >= 0]), detections[matches < 0]
        remainder = replace(sample, boxes=sample.boxes[missed], labels=0 * missed)
        confused = match_gt_indices(remainder, replace(unmatched, class_ids=0 * unmatched.class_ids))
        np.add.at(counts, (np.append(sample.labels[missed], class_count)[confused], unmatched.class_ids), 1)
        np.add.at(counts[:, class_count], sample.labels[np.delete(missed, confused[confused >= 0])], 1)
    return counts.tolist()


def select_worst_panels(
    samples: Sequence[Sample], predictions: Sequence[Detections], color: bool, count: int = 6
) -> list[Panel]:
    """Return panels of the `count` images with the most false negatives and false positives."""
    matches = list(map(match_gt_indices, samples, predictions))
    errors = [len(s.boxes) + len(match) - 2 * (match >= 0).sum() for s, match in zip(samples, matches, strict=True)]
    panels = []
    for index in np.argsort(np.negative(errors), kind="stable")[:count].tolist():
        sample, boxes, match = samples[index], predictions[index].boxes, matches[index]
        candidates = [*np.delete(sample.boxes, match[match >= 0], axis=0), *boxes[match < 0], *sample.boxes]
        image = read_image(sample.load(), color)
        window = tuple(np.percentile(image[::8, ::8], (0.5, 99.5)).tolist())
        inset_box = _select_inset_box(candidates, sample)
        panels.append(Panel(image, sample.name, sample.boxes, boxes, None, window, match, inset_box=inset_box))
    return panels


def make_detection_panel(sample: Sample, detections: Detections, title: str = "") -> Panel:
    """Return a panel of `detections` with their scores, the ground truth, marked errors and a magnified inset.

    A detection counts as a hit if its center lies in a ground-truth box. Unlike IoU, this does not depend on how
    tightly a dataset draws its boxes. The inset shows the top hit, else the first error.
    """
    hits = compute_center_hits(sample.boxes, detections)
    gt_indices = np.array([row.argmax() if row.any() else -1 for row in hits], int)
    candidates = [*detections.boxes[gt_indices >= 0], *sample.boxes, *detections.boxes]
    return Panel(
        read_image(sample.load()) if detections.image is None else detections.image,
        title,
        sample.boxes,
        detections.boxes,
        gt_indices=gt_indices,
        captions=detections.captions,
        inset_box=_select_inset_box(candidates, sample),
    )


def _select_inset_box(boxes: Sequence[np.ndarray], sample: Sample) -> np.ndarray | None:
    """Return the first of `boxes` that is small enough for an inset to magnify it."""
    return next((box for box in boxes if (box[2:] - box[:2]).max() < min(sample.size) / 6), None)
