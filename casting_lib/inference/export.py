"""Export a network through torch.export: to ONNX for users, and to an OpenVINO graph for the CPU runtime."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from casting_lib.data.ace import network_input
from casting_lib.data.io.images import read_image
from casting_lib.data.simulation.radiographs import simulate
from casting_lib.errors import CastingError
from casting_lib.files import atomic_write
from casting_lib.inference.model_store import GRAPH_FILE, ModelMetadata, resolve_model_directory
from casting_lib.inference.torch_runtime import TorchRuntime, load_network
from casting_lib.models.network import InferenceModel, Network

# In pixels and in probability. A barely trained network amplifies float32 rounding to 0.1 or 0.2 px.
BOX_TOLERANCE, SCORE_TOLERANCE = 0.5, 1e-3
TRACE_SIZE = (100, 140)
logging.getLogger("onnxscript").setLevel(logging.ERROR)  # its optimizer warns about each operator that it leaves as is


def export(model: str | Path, out: str | Path) -> dict[str, float]:
    """Write `model` and its metadata to the ONNX file `out`. Return `box_gap` (px) and `score_gap` to PyTorch."""
    directory, out = resolve_model_directory(model), Path(out)
    if out.suffix.lower() != ".onnx":
        raise CastingError(f"{out} must end in .onnx.")
    network, metadata = load_network(directory), ModelMetadata.read(directory)
    properties = {name: json.dumps(value) for name, value in asdict(metadata).items() if name != "seen"}
    with atomic_write(out) as temporary, _translate_export_errors():
        export_onnx(network, temporary, properties)
        return _verify_export(network, temporary, metadata)


def export_onnx(network: Network, path: Path, properties: dict[str, str] | None = None) -> None:
    """Write `network` as ONNX with dynamic batch size, height and width, without verification."""
    program = torch.onnx.export(
        InferenceModel(network).eval(),
        (torch.zeros(2, network.channels, *TRACE_SIZE),),
        input_names=["image"],
        output_names=["boxes", "scores"],
        dynamic_shapes=({0: "batch", 2: "height", 3: "width"},),
        verbose=False,
    )
    assert program is not None
    for node in program.model.graph:
        node.metadata_props.clear()  # stack traces, with local paths
    program.model.metadata_props.update(properties or {})
    program.save(path, external_data=False)


def write_graph(network: Network, metadata: ModelMetadata, directory: Path) -> None:
    """Write the verified OpenVINO graph beside the weights in `directory`, or log why that is impossible."""
    try:
        with TemporaryDirectory(dir=directory, prefix=".") as staging, _translate_export_errors():
            from casting_lib.inference.openvino_runtime import save_graph

            graph, weights = Path(staging) / GRAPH_FILE, network.state_dict()
            inputs = torch.zeros(1, network.channels, *TRACE_SIZE), list(weights.values())
            shapes = dict.fromkeys((2, 3), torch.export.Dim.DYNAMIC), [None] * len(weights)
            with torch.no_grad():
                program = torch.export.export(_FunctionalModel(network), inputs, dynamic_shapes=shapes)
            shapes_by_name = {name: list(tensor.shape) for name, tensor in weights.items()}
            save_graph(program, {"image": [1, network.channels, -1, -1]} | shapes_by_name, graph)
            _verify_export(network, graph, metadata, directory)
            for path in (graph.with_suffix(".bin"), graph):  # readers test for the XML file, so it is published last
                path.replace(directory / path.name)
    except (CastingError, ImportError, OSError) as error:
        logging.getLogger(__name__).warning("%s has no OpenVINO graph, and runs in PyTorch. %s", directory, error)


class _FunctionalModel(torch.nn.Module):
    """Takes the `state_dict` values as inputs, so that the graph does not duplicate the weights file."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.model = InferenceModel(network).eval()

    def forward(self, images: torch.Tensor, weights: list[torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
        return torch.func.functional_call(self.model, dict(zip(self.model.state_dict(), weights, strict=True)), images)


@contextmanager
def _translate_export_errors() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise CastingError(f"The network cannot be exported: {cause}") from error


def _verify_export(
    network: Network, path: Path, metadata: ModelMetadata, weights_directory: Path | None = None
) -> dict[str, float]:
    """Compare with PyTorch at two sizes other than `TRACE_SIZE`, which exposes a size frozen into the graph."""
    from casting_lib.inference.openvino_runtime import OpenVinoRuntime

    pixels = network_input(read_image(simulate().image, metadata.recipe.colour), metadata.recipe)
    runtimes = OpenVinoRuntime(path, True, weights_directory), TorchRuntime(network, torch.device("cpu"))
    gaps = []
    for crop in (pixels, pixels[:201, :30].copy()):
        actual, expected = (np.hstack(runtime(crop)) for runtime in runtimes)
        if metadata.recipe.head == "two-stage":  # proposals are sorted by score, and rounding swaps near ties
            actual = actual[np.abs(expected[:, None] - actual).max(axis=2).argmin(axis=1)]
        differences = np.abs(actual - expected)
        gaps.append([differences[:, :4].max(), differences[:, 4:].max()])
    box_gap, score_gap = np.max(gaps, axis=0).tolist()
    if not (box_gap <= BOX_TOLERANCE and score_gap <= SCORE_TOLERANCE):
        raise CastingError(f"The export differs from PyTorch by {box_gap:.2g} px and {score_gap:.2g} in score.")
    return {"box_gap": box_gap, "score_gap": score_gap}
