"""What a detector finds and misses by kind and size of defect, on held-out GDXray frames and on the weld films."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from casting_lib.data.samples import Sample
from casting_lib.evaluation.detectability import insert_calibrated_pores, insert_edge_pores, insert_long_crack
from casting_lib.evaluation.metrics import compute_center_hits, get_best_hit_scores
from casting_lib.inference.detector import Detector
from casting_lib.inference.model_store import Measurement

TRANSFER_FILE = "transfer.json"  # beside the weights of a bundled model
MIN_SCORE, MAX_DETECTIONS = 0.01, 1000  # a weld film has up to 193 boxes
FAINT_CONTRAST = 0.1  # simulated defects up to this contrast are counted separately
SIMULATED_DATA = "simulated in held-out GDXray frames"
WELD_DATA = "real, in GDXray's weld films"


@dataclass(frozen=True)
class HitScores:
    """The scores of a detector on one test set. A defect is hit by a detection centered in its box."""

    scores: np.ndarray  # (N,): the best hit of each defect, or 0
    sizes: np.ndarray  # (N,), in pixels
    contrasts: np.ndarray  # (N,); 1 for real defects
    false_positive_scores: np.ndarray  # in descending order
    image_count: int

    def compute_recall(self, false_positives_per_image: float) -> float:
        """Return the recall at the lowest threshold that stays within `false_positives_per_image`."""
        excess = self.false_positive_scores[int(false_positives_per_image * self.image_count) :]
        return float((self.scores > excess.max(initial=0)).mean())

    def select_defects(self, is_selected: np.ndarray) -> "HitScores":
        columns = {name: getattr(self, name)[is_selected] for name in ("scores", "sizes", "contrasts")}
        return replace(self, **columns)

    def count_by_size(self, kind: str, data: str, limits: Sequence[float], threshold: float) -> Iterator[Measurement]:
        """Yield a measurement at `threshold` for each nonempty interval between the size `limits`."""
        rate = round(float((self.false_positive_scores >= threshold).sum()) / self.image_count, 2)
        for low, high in pairwise(limits):
            if len(scores := self.scores[(self.sizes > low) & (self.sizes <= high)]):
                size = f"over {low} px" if high == np.inf else f"{low} to {high} px" if low else f"up to {high} px"
                yield Measurement(kind, size, data, int((scores >= threshold).sum()), len(scores), rate)


def _get_real_defects(sample: Sample) -> tuple[Sample, list[list[float]]]:
    return sample, [[side, 1] for side in (sample.boxes[:, 2:] - sample.boxes[:, :2]).max(axis=1).tolist()]


def score_hits(
    detector: Detector,
    samples: Sequence[Sample],
    get_defects: Callable[[Sample], tuple[Sample, list[list[float]]]] = _get_real_defects,
) -> HitScores:
    """Run `detector` on `samples`. `get_defects` returns the image to test, and each defect's size and contrast."""
    scores, properties, false_positives = [], [], []
    for sample, defects in map(get_defects, samples):
        detections = detector.detect_top_k(sample.load(), MAX_DETECTIONS, MIN_SCORE)
        scores.append(get_best_hit_scores(sample, detections))
        false_positives.append(detections.scores[~compute_center_hits(sample.boxes, detections).any(axis=1)])
        properties += defects
    sizes, contrasts = np.reshape(properties, (-1, 2)).T
    return HitScores(np.concatenate(scores), sizes, contrasts, -np.sort(-np.concatenate(false_positives)), len(samples))


def measure_transfer(
    detector: Detector, defect_free: Sequence[Sample], welds: Sequence[Sample]
) -> tuple[list[Measurement], dict[str, float]]:
    """Return the measurements at the detector's threshold, and the recalls at fixed rates of false positives."""
    pores, edge_pores, cracks = (
        score_hits(detector, defect_free, insert)
        for insert in (insert_calibrated_pores, insert_edge_pores, insert_long_crack)
    )
    weld_hits, threshold = score_hits(detector, welds), detector.threshold
    groups = {
        "pore": (pores, (0, 4, 6, 10, 32)),
        "pore at an edge": (edge_pores, (5, 7, 10)),
        "crack": (cracks, (50, 150, 500)),
    }
    measurements: list[Measurement] = []
    for kind, (hits, limits) in groups.items():
        for contrast, is_faint in (("20 to 40%", False), ("up to 10%", True)):
            subset = hits.select_defects((hits.contrasts <= FAINT_CONTRAST) == is_faint)
            measurements += subset.count_by_size(f"{kind}, contrast {contrast}", SIMULATED_DATA, limits, threshold)
    measurements += weld_hits.count_by_size("weld defect", WELD_DATA, (0, 10, 30, 100, np.inf), threshold)
    recalls = {"edge_pores": edge_pores.compute_recall(1), "cracks": cracks.compute_recall(1)}
    return measurements, recalls | {"welds": weld_hits.compute_recall(10)}
