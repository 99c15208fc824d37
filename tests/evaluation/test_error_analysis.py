import numpy as np

from casting_lib.data.samples import Sample
from casting_lib.evaluation.error_analysis import make_detection_panel
from casting_lib.inference.detections import Detections

GT_BOXES = np.array([[20, 20, 26, 26], [100, 100, 110, 110]], np.float32)
SAMPLE = Sample("a", "a", (200, 200), GT_BOXES, np.zeros(2, np.int64), lambda: np.zeros((200, 200), np.uint8))


def test_detection_panel_counts_loose_box_as_hit():
    boxes = np.array([[150, 20, 160, 30], [14, 14, 32, 32]], np.float32)  # the second has an IoU of 1/9
    detections = Detections(boxes, np.array([0.9, 0.5]), np.zeros(2, np.int64), ("defect",))
    panel = make_detection_panel(SAMPLE, detections)
    assert panel.gt_indices.tolist() == [-1, 0] and panel.captions == ["0.90", "0.50"]
    assert panel.inset_box.tolist() == boxes[1].tolist()
    assert make_detection_panel(SAMPLE, detections[:0]).inset_box.tolist() == GT_BOXES[0].tolist()
