"""Evaluation of a trained model under a `Variant`: another split, fine-tuning, a subset, a corruption or a scoring."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from casting_lib.data.datasets import open_split, resolve_dataset_name
from casting_lib.data.datasets.simulated import write_yolo_dataset
from casting_lib.data.samples import PLANTED_SPLIT, Sample, Split
from casting_lib.data.transforms.photometric import apply_corruption
from casting_lib.evaluation.detectability import insert_calibrated_pores
from casting_lib.evaluation.metrics import get_best_hit_scores, match_centers
from casting_lib.evaluation.records import VARIANTS_DIRECTORY, PointingResult, Record, Variant, get_variant_path
from casting_lib.evaluation.scoring import detect_samples, evaluate_samples
from casting_lib.experiments.catalog import list_variants
from casting_lib.experiments.results import get_entry
from casting_lib.inference.detector import Detector, load_detector
from casting_lib.inference.torch_runtime import load_network
from casting_lib.models.network import Network
from casting_lib.training.api import train
from casting_lib.training.provenance import get_commit

FINE_TUNING_IMAGE_COUNT, OLD_PARTS_IMAGE_COUNT = 20, 100
PROVENANCE_FIELDS = ("commit", "hardware", "seconds", "started_from", "data_digest", "validation")


def evaluate_variants(run_directory: Path, data: str | Path, variants: list[str] | None = None) -> list[Record]:
    """Return the records of the named `variants` of a run, evaluating the missing ones. Default: all in the tables."""
    record = Record.read(run_directory)
    names = list_variants(get_entry(record)) if variants is None else variants
    test_data = resolve_dataset_name("gdxray", record.recipe.profile) if record.split == PLANTED_SPLIT else data
    for name in names:
        if not (path := get_variant_path(run_directory, name)).exists():
            _evaluate_variant(run_directory, test_data, record, Variant.parse(name)).write(path)
    return [Record.read(get_variant_path(run_directory, name)) for name in names]


def split_new_part(split: Split) -> tuple[list[Sample], list[Sample]]:
    """Split the largest test part by series: fine-tuning samples from the first half, test samples from the second."""
    parts = [sample.part for sample in split.test]
    largest_part = max(dict.fromkeys(parts), key=parts.count)
    series = {sample.name: sample.name.split("_")[0] for sample in split.test if sample.part == largest_part}
    names = list(dict.fromkeys(series.values()))
    samples = [sample for sample in split.test if sample.name in series]
    first_half = [sample for sample in samples if series[sample.name] in names[: len(names) // 2]] or samples[:-1]
    return _sample_evenly(first_half, FINE_TUNING_IMAGE_COUNT), [item for item in samples if item not in first_half]


def fine_tune_run(run_directory: Path, method: str, split: Split) -> Path:
    """Fine-tune a run by one of `FINE_TUNING_METHODS` into `run_directory/trials/<method>`, reusing a finished run."""
    recipe, out = Record.read(run_directory).recipe, run_directory / VARIANTS_DIRECTORY / method
    with TemporaryDirectory() as temporary_directory:
        samples = split.defect_free if method == "sound-trained" else split_new_part(split)[0]
        images, subsets = Path(temporary_directory) / f"{split.dataset}-{method}", {"": samples}
        if method != "sound-trained" and len(samples) < FINE_TUNING_IMAGE_COUNT:  # too few for the automatic split
            subsets = {"train": samples[2:], "val": samples[:1], "test": samples[1:2]}
        for subset, members in subsets.items():
            write_yolo_dataset(images / subset, members)
        data, sound = (None, images) if method == "sound-trained" else (images, None)
        options: dict[str, Any] = {"sound": sound, "mix": split.dataset if method == "mixed" else None}
        train(recipe.name, data, out, start_from=run_directory, profile=recipe.profile, progress=False, **options)
    return out


def load_randomized_network(model: str | Path) -> Network:
    """Load `model` with the values of each parameter tensor permuted, which keeps their distribution."""
    network, generator = load_network(model), torch.Generator().manual_seed(0)
    for parameter in network.parameters():
        order = torch.randperm(parameter.numel(), generator=generator)
        parameter.data = parameter.data.flatten()[order].view_as(parameter)
    return network


def _sample_evenly(samples: Sequence[Sample], count: int) -> list[Sample]:
    count = min(count, len(samples))
    return [samples[index * len(samples) // count] for index in range(count)]


def _evaluate_variant(model: Path, data: str | Path, record: Record, variant: Variant) -> Record:
    split = open_split(data, variant.split or record.split)
    samples, provenance = split.test, dict[str, Any](commit=get_commit())
    if variant.fine_tuning:
        model = fine_tune_run(model, variant.fine_tuning, split)
        run = Record.read(model)
        provenance["fine_tuning"] = {"steps": run.recipe.steps} | {key: getattr(run, key) for key in PROVENANCE_FIELDS}
    if variant.subset:
        is_new = variant.subset == "new-part"
        samples = split_new_part(split)[1] if is_new else _sample_evenly(split.train, OLD_PARTS_IMAGE_COUNT)
    if variant.corruption:
        samples = [apply_corruption(sample, f"{variant.corruption}={variant.amount}") for sample in samples]
    detector = load_detector(model, exact=True)
    record = replace(record, dataset=split.dataset, split=split.name, condition=str(replace(variant, split="")))
    results = _score_variant(detector, model, samples, variant.scoring)
    return replace(record, history={}, confusion=[], threshold=detector.threshold, provenance=provenance, **results)


def _score_variant(detector: Detector, model: Path, samples: Sequence[Sample], scoring: str) -> dict[str, Any]:
    """Return the `Record` fields that hold the results of `scoring`."""
    if not scoring:
        return {"test": evaluate_samples(detector, samples)}
    if scoring == "centres":
        return {"test": match_centers(samples, detect_samples(detector, samples))}
    if scoring == "pores":
        samples, pores = zip(*map(insert_calibrated_pores, samples), strict=True)
        predictions = detect_samples(detector, samples)
        scores = np.concatenate(list(map(get_best_hit_scores, samples, predictions))).tolist()
        rows = [[*pore, round(score, 4)] for pore, score in zip(chain(*pores), scores, strict=True)]
        return {"test": match_centers(samples, predictions), "pores": rows}
    from casting_lib.evaluation import gradcam  # pytorch-grad-cam takes seconds to import

    method, _, option = scoring.partition("-")
    network = load_randomized_network(model) if option == "random" else load_network(model)
    layer = gradcam.NECK_LAYER if option == "neck" else gradcam.LAST_HIDDEN_LAYER
    hits = gradcam.compute_pointing_hits(detector, network, samples, layer, method, weakest=option == "weakest")
    pointing = [PointingResult(sample.name, sample.part, hit) for sample, hit in zip(samples, hits, strict=True)]
    return {"test": [], "pointing": pointing}
