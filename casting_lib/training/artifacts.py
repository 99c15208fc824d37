"""The artifacts of a finished run: the model, its plots and its record."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from casting_lib.data.samples import CUSTOM_SPLITS, PLANTED_SPLIT, Split
from casting_lib.evaluation import metrics
from casting_lib.evaluation.error_analysis import compute_confusion_matrix, select_worst_panels
from casting_lib.evaluation.records import RECORD_FILE, Record
from casting_lib.evaluation.scoring import detect_samples, evaluate_samples
from casting_lib.files import atomic_write
from casting_lib.inference.detections import Detections
from casting_lib.inference.detector import Detector
from casting_lib.inference.export import write_graph
from casting_lib.inference.model_store import ModelMetadata
from casting_lib.inference.torch_runtime import TorchRuntime, load_network, write_weights
from casting_lib.plots.curves import plot_lines, plot_losses
from casting_lib.plots.pictures import plot_panels
from casting_lib.recipe import Recipe
from casting_lib.training.initial_weights import match_classes
from casting_lib.training.provenance import compute_fingerprint
from casting_lib.training.run_directory import PLOT_FILES, RunConfig
from casting_lib.training.trainer import Trainer

HISTORY_POINTS = 100
UNCAPPED_SCORE = 0.05  # until the threshold is known, every detection from this score up is kept
MIN_EXPORT_STEPS = 500  # a shorter run takes less time than its export, so load_detector builds its graph
RELIABLE_VALIDATION_SIZE = 30  # images; with fewer, a fine-tuned model's threshold is shrunk towards its parent's


def save_artifacts(
    trainer: Trainer, split: Split, out: Path, config: RunConfig, parent: ModelMetadata | None, **provenance: Any
) -> None:
    """Evaluate the weights as stored, so that `evaluate` reproduces the record, which is written last."""
    recipe, class_count = trainer.recipe, len(split.classes)
    write_weights(trainer.network, out)
    metadata = _build_metadata(recipe, split, parent)
    network = load_network(out, metadata)
    if recipe.steps >= MIN_EXPORT_STEPS:
        write_graph(network, metadata, out)

    detector = Detector(TorchRuntime(network, trainer.device), recipe, split.classes, UNCAPPED_SCORE)
    detections = detect_samples(detector, split.validation)
    validation = metrics.match_detections(split.validation, detections, class_count)
    threshold = round(select_threshold(detector, validation, split, parent), 4)
    history = _summarize_losses(trainer.losses, trainer.terms)
    curves = {"validation, at IoU 0.5": metrics.compute_class_curves(validation, split.classes)}
    worst = select_worst_panels(split.validation, _filter_by_score(detections, threshold), recipe.colour)
    plots = (
        plot_losses({recipe.name: history}),
        plot_lines(metrics.RECALL_POINTS, curves, "recall", "precision"),
        plot_panels(worst, f"The worst validation images, at threshold {threshold:.2f}"),
    )
    for name, plot in zip(PLOT_FILES, plots, strict=True):
        with atomic_write(out / name) as temporary_path:
            plot.savefig(temporary_path)

    detections = detect_samples(replace(detector, threshold=threshold), split.test)
    record = Record(
        recipe=recipe,
        **{key: value for key, value in vars(config).items() if key not in ("recipe", "minutes")},
        seconds=round(trainer.seconds, 1),
        fingerprint=compute_fingerprint(recipe),
        history=history,
        threshold=threshold,
        validation=metrics.summarize_metrics(validation, threshold),
        test=metrics.match_detections(split.test, detections, class_count),
        classes=list(split.classes),
        confusion=compute_confusion_matrix(split.test, _filter_by_score(detections, threshold), class_count),
        **provenance,
    )
    replace(metadata, threshold=threshold).write(out)
    record.write(out / RECORD_FILE)


def select_threshold(
    detector: Detector, validation: list[metrics.ImageResult], split: Split, parent: ModelMetadata | None
) -> float:
    """Return the score threshold of `detector`, from its results on `split.validation`."""
    is_planted = split.name == PLANTED_SPLIT
    selected = (metrics.select_threshold_by_fppi if is_planted else metrics.select_threshold_by_f1)(validation)
    if detector.recipe.sound_frames and split.defect_free_validation:
        negatives = evaluate_samples(detector, split.defect_free_validation)
        selected = max(selected, metrics.select_threshold_by_fppi(negatives))
    weight = len(validation) / RELIABLE_VALIDATION_SIZE
    is_custom = split.name in CUSTOM_SPLITS or is_planted
    if not (parent and is_custom and weight < 1 and match_classes(split.classes, parent.classes)):
        return selected
    threshold = weight * selected + (1 - weight) * parent.threshold
    if is_planted and threshold < selected:  # a lower one is known to give false positives
        return selected
    print(
        f"With only {len(validation)} validation images, the threshold is {threshold:.2f}: {weight:.0%} of the way "
        f"from the starting model's {parent.threshold:.2f} to the {selected:.2f} that suits them best.",
        file=sys.stderr,
    )
    return threshold


def _build_metadata(recipe: Recipe, split: Split, parent: ModelMetadata | None) -> ModelMetadata:
    """Return the metadata, less the threshold. The terms and the record of training data accumulate."""
    terms, seen, lineage = (parent.terms, parent.seen, parent.lineage) if parent else ((), (), ())
    keys = {*seen, *(sample.key for sample in (*split.train, *split.validation))} - {""}
    sources = (*lineage, (split.dataset, split.name), *split.replayed_splits)
    lineage = tuple(dict.fromkeys(source for source in sources if source[1] not in CUSTOM_SPLITS))
    terms = tuple(dict.fromkeys(split.terms + terms))
    return ModelMetadata(recipe, split.classes, 0.0, split.dataset, split.name, terms, tuple(sorted(keys)), lineage)


def _filter_by_score(detections: list[Detections], threshold: float) -> list[Detections]:
    return [result[result.scores >= threshold] for result in detections]


def _summarize_losses(losses: list[list[float]], terms: tuple[str, ...]) -> dict[str, list[float]]:
    windows = np.array_split(np.array(losses), min(HISTORY_POINTS, len(losses)))
    means = np.array([window.mean(axis=0) for window in windows]).round(4).T.tolist()
    return {"step": np.cumsum([len(window) for window in windows]).tolist(), **dict(zip(terms, means, strict=True))}
