"""The CPU runtime: OpenVINO, which starts without importing torch."""

import sys
import threading
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from casting_lib.data.io.pixels import to_batch
from casting_lib.errors import CastingError
from casting_lib.inference.model_store import read_tensors

# OpenVINO sends telemetry on import unless this package appears to be missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
import openvino as ov  # noqa: E402

# One per process: each Core installs a signal stack, and after one is freed, SIGINT can cause a segfault.
CORE = ov.Core()
CORE.set_property("CPU", {"PERFORMANCE_HINT": "LATENCY"})
STATIC_SHAPE_COUNT, CACHED_REQUEST_COUNT = 3, 8
FLOAT32_OPTIONS = {"INFERENCE_PRECISION_HINT": "f32"}


class OpenVinoRuntime:
    """Runs an ONNX or OpenVINO `graph`: in bfloat16 where the processor supports it, unless `exact`."""

    def __init__(self, graph: Path, exact: bool = False, weights_directory: Path | None = None) -> None:
        try:
            self.graph = CORE.read_model(graph)
        except RuntimeError as error:
            raise CastingError(f"{graph} is damaged: delete it, and it is rebuilt from the weights.") from error
        if parameters := self.graph.get_parameters()[1:]:  # a stored graph takes its weights as inputs
            weights = read_tensors(weights_directory or graph.parent)
            for parameter in parameters:
                values = weights[parameter.get_friendly_name().removeprefix("network.")]
                constant = ov.op.Constant(values.astype(parameter.get_element_type().to_dtype()))
                parameter.output(0).replace(constant.output(0))
                self.graph.remove_parameter(parameter)
        self.options = FLOAT32_OPTIONS if exact else {}
        self.static_shapes: set[tuple[int, ...]] = set()
        self.get_request = lru_cache(CACHED_REQUEST_COUNT)(self._compile_request)
        self.lock = threading.Lock()  # an InferRequest is not thread-safe

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Map a network input (H, W) or (H, W, 3) to xyxy boxes (A, 4) in its pixels and scores (A, classes)."""
        batch = to_batch(pixels)
        with self.lock:
            # A static shape runs a tenth faster, but compiling takes as long as several images.
            if len(self.static_shapes) < STATIC_SHAPE_COUNT:
                self.static_shapes.add(batch.shape)
            request = None if batch.shape in self.static_shapes else self.dynamic_request
            outputs = (request or self.get_request(batch.shape)).infer(batch, share_inputs=True)
        return outputs[0][0], outputs[1][0]

    @cached_property
    def dynamic_request(self) -> ov.InferRequest | None:
        """One request for any size; None where OpenVINO has no dynamic kernel, as for frequency attention."""
        with suppress(RuntimeError):
            return self._compile_request((*next(iter(self.static_shapes))[:2], -1, -1))
        return None

    def _compile_request(self, shape: tuple[int, ...]) -> ov.InferRequest:
        graph = self.graph.clone()
        graph.reshape(list(shape))
        try:
            compiled = CORE.compile_model(graph, "CPU", self.options)
        except RuntimeError:  # the processor reports bfloat16, but its kernels are disabled
            compiled = CORE.compile_model(graph, "CPU", FLOAT32_OPTIONS)
        return compiled.create_infer_request()


def save_graph(program: object, input_shapes: dict[str, list[int]], path: Path) -> None:
    """Convert a `torch.export` program with these inputs (-1 is dynamic), and write `path` and its .bin file."""
    try:
        graph = ov.convert_model(program, input=list(input_shapes.values()))
    except ov.frontend.OpConversionFailure as error:
        raise CastingError(f"OpenVINO cannot convert the network: {str(error).strip().splitlines()[-1]}") from error
    for parameter, name in zip(graph.get_parameters(), input_shapes, strict=True):
        parameter.set_friendly_name(name)
    ov.save_model(graph, path, compress_to_fp16=False)
