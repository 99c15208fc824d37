import numpy as np
import pytest
import scipy.fft
import torch

from casting_lib import recipe_for
from casting_lib.models.attention import (
    FIXED_FREQUENCIES,
    CoordinateAttention,
    FrequencyAttention,
    NonLocal,
    SoftmaxGate,
    end_frequency_search,
)
from casting_lib.models.network import Network


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def compute_scipy_spectrum(x):
    return scipy.fft.dctn(x.numpy(), axes=(2, 3)) / (4 * x.shape[2] * x.shape[3])


@pytest.mark.parametrize("size", [(7, 7), (20, 13)])
def test_squeeze_equals_scipy_dct(size):
    attention, x = FrequencyAttention(32), torch.randn(2, 32, *size)
    attention.set_frequencies(FIXED_FREQUENCIES)
    rows, columns = np.repeat(FIXED_FREQUENCIES, 2, axis=0).T
    expected = compute_scipy_spectrum(x)[:, np.arange(32), rows, columns]
    np.testing.assert_allclose(attention.squeeze(x).detach(), expected, atol=1e-5)


def test_frequency_search_blends_components_then_freezes_argmax():
    attention, x = FrequencyAttention(16), torch.randn(1, 16, 9, 11)
    logits = torch.nn.init.normal_(attention.logits).detach().clone()
    components = compute_scipy_spectrum(x)[0, :, :7, :7].reshape(16, 49)
    mixed = (components * logits.softmax(1).numpy()).sum(1)
    np.testing.assert_allclose(attention.squeeze(x).detach()[0], mixed, atol=1e-5)
    assert torch.autograd.grad(attention(x).sum(), attention.logits)[0].any()

    end_frequency_search(attention)
    np.testing.assert_allclose(attention.squeeze(x).detach()[0], components[range(16), logits.argmax(1)], atol=1e-5)
    assert not torch.autograd.grad(attention(x).sum(), attention.logits)[0].any()


def test_disabled_search_uses_fcanet_frequencies():
    network = Network(recipe_for("fda", "smoke", frequency_search=0, attention_stages=(2, 4)))
    selected = [tuple(m.get_frequencies()) for m in network.modules() if isinstance(m, FrequencyAttention)]
    assert selected == [FIXED_FREQUENCIES] * 2


def test_coordinate_attention_weights_have_rank_one():
    x = torch.rand(2, 8, 5, 7) + 1
    assert (torch.linalg.matrix_rank(CoordinateAttention(8)(x) / x, rtol=1e-5) == 1).all()


def test_non_local_block_is_initialized_to_identity_and_has_global_receptive_field():
    block, x = NonLocal(8).eval(), torch.randn(1, 8, 6, 9, requires_grad=True)
    assert torch.equal(block(x), x)
    torch.nn.init.ones_(block.norm.weight)
    assert torch.autograd.grad(block(x)[..., 0, 0].sum(), x)[0][..., -1, -1].any()
    torch.testing.assert_close(block(x.flip(3)), block(x).flip(3))


def test_softmax_gate_of_equal_maps_is_identity():
    x = torch.randn(2, 8, 3, 4)
    torch.testing.assert_close(SoftmaxGate(8, 3)([x, x, x]), x)
