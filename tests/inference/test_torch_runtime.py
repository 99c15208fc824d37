from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from conftest import wait_until

from casting_lib import recipe_for
from casting_lib.inference.torch_runtime import TorchRuntime
from casting_lib.models.network import Network


def test_concurrent_calls_are_batched_by_shape_in_float32_and_restore_precision():
    convolutions = torch.backends.cudnn.conv
    convolutions.fp32_precision = "tf32"  # the default
    runtime, calls = TorchRuntime(Network(recipe_for("baseline", "smoke")), torch.device("cpu")), []
    images = [np.random.default_rng(seed).random((64, 96 if seed == 2 else 64), np.float32) * 50 for seed in range(6)]
    expected = [runtime(image) for image in images]

    def record_call(_, inputs):
        if not calls:  # hold the first batch until every other call waits
            calls.append(None)
            wait_until(lambda: len(runtime._pending) == 5)
        calls.append((len(inputs[0]), convolutions.fp32_precision))

    runtime.batch_size = 16  # as on a GPU
    runtime.module.register_forward_pre_hook(record_call)
    with ThreadPoolExecutor(6) as pool:
        first = pool.submit(runtime, images[0])
        wait_until(lambda: calls)
        actual = list(pool.map(runtime, images[1:]))
    torch.testing.assert_close([first.result(), *actual], expected)
    assert sorted(calls[1:]) == [(1, "ieee"), (1, "ieee"), (4, "ieee")] and convolutions.fp32_precision == "tf32"
