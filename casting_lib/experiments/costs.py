"""The parameter counts, FLOPs and latencies of a table's networks."""

import timeit
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from casting_lib.data.ace import network_input
from casting_lib.data.io.pixels import to_batch
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.published import get_published_table
from casting_lib.files import write_json
from casting_lib.inference.detector import compute_tiles
from casting_lib.inference.export import export_onnx
from casting_lib.inference.openvino_runtime import OpenVinoRuntime
from casting_lib.models.network import InferenceModel, Network, count_parameters
from casting_lib.presets import recipe_for
from casting_lib.recipe import Recipe
from casting_lib.training.provenance import get_processor_name

IMAGE_SHAPES = {False: (572, 768), True: (800, 800, 3)}  # by `Recipe.colour`: a GDXray frame, a weld photograph
ROUND_COUNT, CALL_COUNT = 20, 10
RIVAL_TABLES = ("casting_table3", "weld_table2")


def measure_model_size(recipe: Recipe) -> dict[str, float]:
    """Return the `parameters` and the `gflops` per image, for one class. A multiply-add counts as two FLOPs."""
    shape = to_batch(_make_input(recipe)).shape
    with torch.device("meta"), FlopCounterMode(display=False) as counter:
        network = Network(recipe).eval()
        InferenceModel(network)(torch.empty(shape))
    return {"parameters": count_parameters(network), "gflops": round(counter.get_total_flops() / 1e9, 3)}


def measure_costs(tables: Sequence[str], profile: str, directory: Path) -> None:
    """Write `directory/TABLE.json` for each table. Timing is interleaved, so that drift affects all rows alike."""
    recipes = {
        table: {label: recipe_for(entry.row, profile, entry.dataset) for label, entry in TABLES[table].entries.items()}
        for table in tables
    }
    runtimes = {recipe: _build_runtime(recipe) for recipe in set().union(*map(dict.values, recipes.values()))}
    inputs = {recipe: _make_input(recipe) for recipe in runtimes}
    seconds: dict[Recipe, list[float]] = {recipe: [] for recipe in runtimes}
    for _ in range(ROUND_COUNT):
        for recipe, runtime in runtimes.items():
            seconds[recipe] += timeit.repeat(partial(runtime, inputs[recipe]), number=1, repeat=CALL_COUNT)
    for table, table_recipes in recipes.items():
        rows = {label: measure_model_size(recipe) for label, recipe in table_recipes.items()}
        for label, recipe in table_recipes.items():
            ms = 1000 * median(seconds[recipe])  # the weld paper reports frames per second
            rows[label] |= {"fps": round(1000 / ms, 1)} if recipe.colour else {"milliseconds": round(ms, 2)}
        height, width = IMAGE_SHAPES[next(iter(table_recipes.values())).colour][:2]
        method = (
            f"Costs are the network's, with one class, for one {width}x{height} frame at its working size; speed "
            f"is the median of {ROUND_COUNT * CALL_COUNT} calls in OpenVINO, in one run on {get_processor_name()}."
        )
        if table in RIVAL_TABLES and profile != "paper":
            method += f" {describe_narrowing(table, table_recipes)}"
        write_json(directory / f"{table}.json", {"method": method, "rows": rows})


def describe_narrowing(table: str, recipes: Mapping[str, Recipe]) -> str:
    """Return a sentence with the ratio of each row's full-size parameter count to that of its recipe."""
    published = get_published_table(table)["parameters"].dropna()
    ratios = []
    for label, recipe in recipes.items():
        full_size = published.get(label) or measure_model_size(recipe_for(recipe.name, "paper"))["parameters"]
        ratios.append(f"{label} {full_size / measure_model_size(recipe)['parameters']:.0f}")
    reference = "the published networks" if len(published) else "the paper profile (no sizes are published)"
    return f"Times fewer parameters than {reference}: {', '.join(ratios)}."


def _make_input(recipe: Recipe) -> np.ndarray:
    pixels = network_input(np.random.default_rng(0).random(IMAGE_SHAPES[recipe.colour], np.float32), recipe)
    return compute_tiles(pixels.shape[1::-1], recipe)[0].pad_pixels(pixels)


def _build_runtime(recipe: Recipe) -> OpenVinoRuntime:
    """Export an untrained network: the latency of these graphs does not depend on their weights."""
    network = Network(recipe)
    for parameter in network.parameters():
        parameter.data += 0.01 * torch.randn_like(parameter)  # or OpenVINO would prune zero-initialized branches
    with TemporaryDirectory() as directory:
        export_onnx(network, Path(directory) / "network.onnx")
        return OpenVinoRuntime(Path(directory) / "network.onnx")
