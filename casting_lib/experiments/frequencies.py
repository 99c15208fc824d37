"""Whether runs with different seeds select the same DCT frequencies more often than chance."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from casting_lib.errors import CastingError
from casting_lib.files import read_json
from casting_lib.inference.torch_runtime import load_network
from casting_lib.models.attention import DCT_SIZE, FrequencyAttention

FREQUENCIES_FILE = Path(__file__).with_name("searched_frequencies.json")
COMPONENT_COUNT = DCT_SIZE**2


class FrequencyAgreement(NamedTuple):
    observed: float  # the probability that two seeds' channel groups, in the same block, select the same component
    chance: float
    p_value: float  # one-sided


def read_selected_frequencies(model: str | Path) -> np.ndarray:
    """Return a model's selected components as (blocks, groups) indices, each `7 * row + column`."""
    blocks = [module for module in load_network(model).modules() if isinstance(module, FrequencyAttention)]
    return np.array([block.get_frequencies() for block in blocks]) @ [DCT_SIZE, 1]


def load_searched_frequencies() -> dict[int, np.ndarray]:
    """Return the components that our runs selected, by seed, as (runs, blocks, groups) indices."""
    runs = read_json(FREQUENCIES_FILE)["runs"]
    seeds = sorted({run["seed"] for run in runs})
    return {seed: np.array([run["components"] for run in runs if run["seed"] == seed]) for seed in seeds}


def compute_frequency_agreement(
    components: Mapping[int, np.ndarray], permutation_count: int = 9999
) -> FrequencyAgreement:
    """Test whether seeds agree, given (..., blocks, groups) component indices for each seed.

    Channel groups have no identity across seeds, so the statistic compares each block's histograms. The null
    distribution relabels the components independently for each seed. That preserves how concentrated a seed's
    selections are, and any correlation between its blocks and runs.
    """
    if len(components) < 2:
        raise CastingError(f"Agreement needs the runs of two or more seeds, not {len(components)}.")
    one_hot = [np.eye(COMPONENT_COUNT)[indices].mean(axis=-2) for indices in components.values()]
    histograms = np.array([runs.reshape(-1, *runs.shape[-2:]).mean(axis=0) for runs in one_hot])
    seed_count, block_count, _ = histograms.shape

    def compute_statistic(values: np.ndarray) -> float:
        pair_sum = np.square(values.sum(axis=0)).sum() - np.square(values).sum()
        return float(pair_sum / (seed_count * (seed_count - 1) * block_count))

    labels = np.broadcast_to(np.arange(COMPONENT_COUNT), (permutation_count, seed_count, 1, COMPONENT_COUNT))
    permutations = np.random.default_rng(0).permuted(labels, axis=-1)
    null = np.array([compute_statistic(np.take_along_axis(histograms, order, axis=-1)) for order in permutations])
    observed = compute_statistic(histograms)
    p_value = (1 + np.count_nonzero(null >= observed - 1e-12)) / (1 + permutation_count)
    return FrequencyAgreement(observed, 1 / COMPONENT_COUNT, float(p_value))
