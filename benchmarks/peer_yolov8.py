"""Write a random YOLOv8s's state dict, an input and its outputs to the working directory.

Runs in the peer's environment, never in the same process as casting_lib.
"""

import os

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=".")

import torch
from safetensors.torch import save_file
from ultralytics import YOLO, __version__

torch.manual_seed(0)
network, images = YOLO("yolov8s.yaml").model, torch.rand(2, 3, 384, 640)
with torch.no_grad():
    # With default batch norms the activations vanish with depth, and any two networks with equal biases would agree.
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.weight.uniform_(0.25, 0.75)
            module.bias.normal_(std=0.5)
            module.momentum = 1.0
    network.train()(images)
    decoded, raw = network.eval()(images)
save_file(network.state_dict(), "yolov8s.safetensors")
outputs = {"images": images, "decoded": decoded, "bins": raw["boxes"], "logits": raw["scores"]}
save_file({name: tensor.contiguous() for name, tensor in outputs.items()}, "outputs.safetensors")
print(__version__)
