"""What a CUDA graph requires of a training step, checked on a CPU."""

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from casting_lib import recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.training.cuda_graphs import pad_boxes
from casting_lib.training.trainer import Trainer

# These read a value on the host, or copy one from it.
SYNCHRONIZING = ("_local_scalar_dense", "nonzero", "masked_select", "unique", "lift_fresh", "is_nonzero", "equal")


class OperationRecorder(TorchDispatchMode):
    """Records each operation with its shapes and Python arguments, which is what a graph freezes."""

    def __init__(self):
        super().__init__()
        self.operations = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        if "profiler" not in str(function):
            arguments = tree_map_only(torch.Tensor, lambda tensor: (tensor.shape, tensor.dtype), (args, kwargs))
            self.operations.append((function.overloadpacket.__name__, str(arguments)))
        return function(*args, **kwargs or {})


@pytest.mark.parametrize(
    ("row", "optimizer"), [("frequency-guided", "muon"), ("yolov3-gn", "adamw"), ("inspector-mobilenet", "muon")]
)
def test_step_is_one_fixed_sequence_without_host_synchronization(castings, row, optimizer):
    recipe = recipe_for(row, "smoke", "gdxray", optimizer=optimizer, steps=100, pieces=1, batch_size=4)
    dataset, traces = BatchDataset(open_split(castings).train, recipe, 0), []
    trainer = Trainer(recipe, 1, 0, torch.device("cpu"), torch.float32)
    trainer.learning_rate = torch.zeros(())  # as on a GPU
    for step in range(3):
        pieces = [pad_boxes(piece, 64) for piece in dataset[step]]
        trainer._set_learning_rate(0.001 * (step + 1))
        with OperationRecorder() as recorder:
            trainer._compute_step(pieces)
        traces.append(recorder.operations)
    assert len(traces[1]) > 500 and traces[1] == traces[2]  # the first step also creates the optimizer state
    assert [operation for operation in traces[1] if operation[0] in SYNCHRONIZING] == []
    assert not [arguments for name, arguments in traces[1] if name.startswith("index") and "torch.bool" in arguments]
