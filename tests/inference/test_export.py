import shutil
import sys

import numpy as np
import pytest
import torch
from conftest import REPOSITORY

import casting_lib
from casting_lib.inference import export
from casting_lib.inference.model_store import GRAPH_FILE, ModelMetadata, resolve_model_directory
from casting_lib.inference.openvino_runtime import OpenVinoRuntime
from casting_lib.inference.torch_runtime import load_network, write_weights
from casting_lib.models.network import InferenceModel, Network


@pytest.fixture
def model_without_graph(tmp_path):
    ignore = shutil.ignore_patterns("network.*")
    return shutil.copytree(resolve_model_directory("inspector"), tmp_path / "model", ignore=ignore)


@pytest.mark.parametrize("model", ["inspector", "frequency-guided"])
def test_onnx_export_matches_pytorch_in_onnxruntime_at_any_size(model, casting, tmp_path):
    path = tmp_path / "model.onnx"
    assert casting("export", model, "--out", path)[1] is None
    assert bytes(REPOSITORY) not in path.read_bytes()
    session = pytest.importorskip("onnxruntime").InferenceSession(path)
    assert "commercial use" in session.get_modelmeta().custom_metadata_map["terms"]
    network = load_network(model)
    torch.manual_seed(0)
    for batch_size, *size in ((3, 64, 224), (1, 301, 45), (1, 20, 32)):
        images = torch.randn(batch_size, network.channels, *size) / 9
        outputs = session.run(["boxes", "scores"], {"image": images.numpy()})
        for actual, expected in zip(outputs, InferenceModel(network)(images), strict=True):
            np.testing.assert_allclose(actual, expected.detach(), atol=0.01, rtol=1e-4)


def test_missing_graph_is_built_on_load_and_matches_bundled_graph(model_without_graph):
    assert isinstance(casting_lib.load_detector(model_without_graph).runtime, OpenVinoRuntime)
    assert (model_without_graph / "network.bin").stat().st_size < 20_000  # the weights are not duplicated
    pixels = np.random.default_rng(0).normal(0, 0.1, (75, 130)).astype(np.float32)
    directories = model_without_graph, resolve_model_directory("inspector")
    actual, expected = (OpenVinoRuntime(directory / GRAPH_FILE, exact=True)(pixels) for directory in directories)
    np.testing.assert_allclose(np.hstack(actual), np.hstack(expected), atol=0.01)


class DataDependentBlock(torch.nn.Module):
    def forward(self, x):
        return x if x.sum() > 0 else -x


def test_unexportable_network_is_reported_and_leaves_no_files(model_without_graph, caplog):
    files, network = set(model_without_graph.iterdir()), load_network(model_without_graph)
    network.backbone = torch.nn.Sequential(DataDependentBlock(), network.backbone)
    export.write_graph(network, ModelMetadata.read(model_without_graph), model_without_graph)
    assert "runs in PyTorch. The network cannot be exported" in caplog.text
    assert set(model_without_graph.iterdir()) == files


def test_export_that_fails_verification_is_not_published(model_without_graph, monkeypatch, caplog):
    files = set(model_without_graph.iterdir())
    monkeypatch.setattr(export, "BOX_TOLERANCE", -1)
    assert len(casting_lib.load_detector(model_without_graph)(casting_lib.simulate(0).image)) > 0
    assert "differs from PyTorch" in caplog.text and set(model_without_graph.iterdir()) == files


def test_graph_is_skipped_without_openvino(model_without_graph, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "openvino", None)
    monkeypatch.delitem(sys.modules, "casting_lib.inference.openvino_runtime")
    export.write_graph(load_network(model_without_graph), ModelMetadata.read(model_without_graph), model_without_graph)
    assert "openvino" in caplog.text and not list(model_without_graph.glob("network.*"))


@pytest.mark.parametrize(("model", "compile_count"), [("inspector", 4), ("frequency-guided", 5)])
def test_many_input_sizes_share_one_request_where_possible(model, compile_count):
    graph = resolve_model_directory(model) / GRAPH_FILE
    runtime, rng = OpenVinoRuntime(graph, exact=True), np.random.default_rng(0)
    for width in range(32, 192, 32):
        pixels = rng.normal(0, 0.1, (64, width)).astype(np.float32)
        outputs = runtime(pixels)
    assert runtime.get_request.cache_info().misses + bool(runtime.dynamic_request) <= compile_count
    np.testing.assert_allclose(np.hstack(outputs), np.hstack(OpenVinoRuntime(graph, exact=True)(pixels)), atol=1e-3)


def test_two_stage_network_exports_although_its_proposal_count_depends_on_size(tmp_path):
    recipe = casting_lib.recipe_for("faster-rcnn", "smoke")
    torch.manual_seed(0)
    network, metadata = Network(recipe), ModelMetadata(recipe, ("defect",), 0.5, "simulated", "frames", ())
    for _ in range(20):  # with the initial batch-norm statistics, all proposals would tie
        network(torch.randn(2, network.channels, 64, 64) / 9)
    write_weights(network, tmp_path)
    metadata.write(tmp_path)
    assert isinstance(casting_lib.load_detector(tmp_path).runtime, OpenVinoRuntime)
