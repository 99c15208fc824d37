from itertools import permutations

import numpy as np
import pytest
import torch

from casting_lib.experiments.frequencies import compute_frequency_agreement, read_selected_frequencies
from casting_lib.inference.torch_runtime import load_network


def test_statistic_equals_fraction_of_matching_pairs():
    components = dict(enumerate(np.random.default_rng(0).integers(0, 9, (3, 2, 4, 16))))
    matches = [
        np.equal.outer(first[:, block], second[:, block]).mean()
        for first, second in permutations(components.values(), 2)
        for block in range(4)
    ]
    assert compute_frequency_agreement(components, 9).observed == pytest.approx(np.mean(matches))


def test_false_positive_rate_is_nominal_when_seeds_prefer_unrelated_components():
    rng = np.random.default_rng(0)

    def sample_components():
        return {seed: rng.choice(49, (6, 16), p=rng.dirichlet(np.full(49, 0.3))) for seed in range(3)}

    p_values = np.array([compute_frequency_agreement(sample_components(), 99).p_value for _ in range(300)])
    assert 0.02 < np.mean(p_values <= 0.05) < 0.08


def test_shared_preference_is_detected_whichever_groups_have_it():
    rng = np.random.default_rng(0)
    components = np.where(rng.random((3, 6, 16)) < 0.4, rng.integers(0, 5, (3, 6, 16)), rng.integers(0, 49, (3, 6, 16)))
    agreement = compute_frequency_agreement(dict(enumerate(components)), 999)
    assert agreement.observed > 1.5 * agreement.chance and agreement.p_value < 0.01


def test_selected_components_are_argmax_of_stored_logits(smoke_run):
    logits = [tensor for key, tensor in load_network(smoke_run).state_dict().items() if key.endswith(".logits")]
    np.testing.assert_array_equal(read_selected_frequencies(smoke_run), torch.stack(logits).argmax(dim=2))
