"""Joining the cells of a crack map into one detection for each crack."""

import cv2
import numpy as np

from casting_lib.recipe import CRACK_STRIDE

MIN_CELL_SCORE = 0.2  # cells above this are joined, whatever the detection threshold
MIN_LENGTH = 5  # cells; a shorter crack is left to the box branch
TOP_CELL_COUNT = 12  # a crack's score is the sum of this many of its best cells, divided by this count,
SCORE_SCALE = 0.7  # and times this: a box's score estimates its IoU, which rarely exceeds it


def join_cracks(crack_map: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Find the connected components of the probabilities `crack_map` (H, W), across gaps of up to two cells.

    Return their boxes (N, 2, 2) as corners in network input pixels, their scores (N,), and the score of the crack
    that passes through each cell (H, W).
    """
    is_crack = crack_map >= MIN_CELL_SCORE
    count, components = cv2.connectedComponents(cv2.dilate(is_crack.view(np.uint8), np.ones((3, 3), np.uint8)))
    labels = components.astype(np.int32, copy=False)
    cells, cell_labels = np.argwhere(is_crack), labels[is_crack]
    order = np.argsort(cell_labels, kind="stable")
    corners, scores = np.zeros((count, 2, 2), np.float32), np.zeros(count, np.float32)
    for label, members in enumerate(np.split(cells[order], np.bincount(cell_labels).cumsum()[:-1])):
        if len(members) >= MIN_LENGTH and np.ptp(members, axis=0).max() + 1 >= MIN_LENGTH:
            corners[label] = np.array([members.min(axis=0), members.max(axis=0) + 1])[:, ::-1] * CRACK_STRIDE
            scores[label] = SCORE_SCALE * np.sort(crack_map[tuple(members.T)])[-TOP_CELL_COUNT:].sum() / TOP_CELL_COUNT
    return corners[scores > 0], scores[scores > 0], scores[labels] * is_crack


def merge_cracks(
    corners: np.ndarray, scores: np.ndarray, crack_map: np.ndarray, threshold: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Resolve duplicates between the box branch's candidates, `corners` (N, 2, 2) and `scores`, and the crack map.

    A candidate centered on a higher-scoring crack is a piece of it. A crack mostly inside a higher-scoring candidate
    is part of that defect. Return which candidates remain, and the corners and scores of the remaining cracks.
    """
    crack_corners, crack_scores, cell_scores = join_cracks(crack_map)
    columns, rows = (corners.mean(axis=1) // CRACK_STRIDE).astype(int).clip(0, np.array(crack_map.shape[::-1]) - 1).T
    is_kept = scores >= cell_scores[rows, columns]
    is_reported = crack_scores >= threshold
    for index in np.flatnonzero(is_reported):
        (top_left, bottom_right), rivals = crack_corners[index], corners[scores > crack_scores[index]]
        overlaps = np.ptp(rivals.clip(top_left, bottom_right), axis=1).prod(axis=1)
        is_reported[index] = overlaps.max(initial=0) < 0.6 * (bottom_right - top_left).prod()
    return is_kept, crack_corners[is_reported], crack_scores[is_reported]
