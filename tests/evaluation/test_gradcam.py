import numpy as np
import pytest
import torch

from casting_lib import CastingError, load_detector, simulate
from casting_lib.evaluation.gradcam import NECK_LAYER, compute_cam
from casting_lib.inference.torch_runtime import load_network


@pytest.fixture(scope="module")
def model():
    return load_detector("frequency-guided", exact=True), load_network("frequency-guided")


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_cam_peaks_in_detection_and_leaves_no_hooks_or_gradients(model, mode):
    detector, network = model
    detections = detector(simulate(0).image)
    with mode():
        cam = compute_cam(network, detector.recipe, detections)
        neck_cam = compute_cam(network, detector.recipe, detections, layer=NECK_LAYER)
    assert cam.has_peak_in(detections.boxes[0]) and cam.level in (3, 4, 5)
    assert neck_cam.heatmap.shape == (572, 768) and np.isfinite(neck_cam.heatmap).all()
    assert not any(module._forward_hooks or module._backward_hooks for module in network.modules())
    assert all(parameter.grad is None for parameter in network.parameters())


def test_cam_rejects_image_without_detections(model):
    detector, network = model
    with pytest.raises(CastingError, match="index=0 is out of range"):
        compute_cam(network, detector.recipe, detector(np.zeros((64, 64), np.uint8)))


def test_default_cam_explains_each_detection_and_gradcam_does_not(model):
    detector, network = model
    detections = detector(simulate(1, defects=4).image)
    cams = [compute_cam(network, detector.recipe, detections, index) for index in range(len(detections))]
    assert len(cams) > 1
    assert [[cam.has_peak_in(box) for box in detections.boxes] for cam in cams] == np.eye(len(cams)).tolist()
    first, second = (compute_cam(network, detector.recipe, detections, index, method="gradcam") for index in (0, 1))
    np.testing.assert_allclose(first.heatmap, second.heatmap, atol=1e-4)
