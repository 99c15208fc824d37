"""Whether our `paper` baseline computes the same function as the peer's YOLOv8s."""

import subprocess
from pathlib import Path

import torch
from harness import get_peer_python
from safetensors.torch import load_file
from torchvision.ops import box_convert

from casting_lib import recipe_for
from casting_lib.models.network import Network
from casting_lib.models.yolov8_weights import read_yolov8_weights

TOLERANCE = 1e-4


@torch.no_grad()
def measure_yolov8_equivalence(work_directory):
    """Load the peer's random weights, and return the largest absolute differences between the two networks."""
    command = [get_peer_python(), Path(__file__).resolve().with_name("peer_yolov8.py")]
    process = subprocess.run(command, cwd=work_directory, stdout=subprocess.PIPE, text=True, check=True, timeout=600)
    expected = load_file(work_directory / "outputs.safetensors")
    network = Network(recipe_for("baseline", "paper", colour=True), 80).eval()
    network.load_state_dict(read_yolov8_weights(work_directory / "yolov8s.safetensors", network.state_dict()))
    predictions = network(expected["images"])
    boxes, scores = predictions.decode()
    expected_boxes, expected_scores = expected["decoded"].mT.split([4, 80], dim=2)
    width = expected["images"].shape[3]
    pairs = {
        "class_logits": (predictions.logits, expected["logits"].mT),
        "box_logits": (predictions.bins.flatten(2), expected["bins"].mT),
        "scores": (scores, expected_scores),
        "boxes_over_image_width": (boxes / width, box_convert(expected_boxes, "cxcywh", "xyxy") / width),
    }
    differences = {name: (actual - peer).abs().max().item() for name, (actual, peer) in pairs.items()}
    if max(differences.values()) > TOLERANCE:
        raise SystemExit(f"The outputs differ by more than {TOLERANCE}: {differences}")
    return {
        "peer_version": process.stdout.split()[-1],
        "max_difference": differences,
        "control_class_logits_of_other_image": (predictions.logits - expected["logits"].mT.flip(0)).abs().max().item(),
    }
