import io
import itertools
from dataclasses import replace

import pandas as pd
import pytest

from casting_lib import CastingError, compare
from casting_lib.evaluation import statistics
from casting_lib.experiments.catalog import ABLATION_ROWS
from casting_lib.experiments.comparison import compare_rows
from casting_lib.experiments.result_store import load_bundled_results

STORE = load_bundled_results()
BASELINE, FDA = ([STORE.get_record(row, seed=seed) for seed in range(3)] for row in ("baseline", "fda"))
COLUMNS = ["gain", "low", "high", "verdict"]


def remove_detections(record):
    """A copy of `record` without the detections of every other image."""
    test = [
        replace(image, scores=[], classes=[], matches=[]) if index % 2 else image
        for index, image in enumerate(record.test)
    ]
    return replace(record, test=test)


def test_rows_are_compared_as_in_the_tables():
    expected = STORE.compute_gain("casting_table2", "baseline", "fda")
    pd.testing.assert_frame_equal(compare("baseline", "fda")[expected.columns], expected)


def test_at_most_one_in_fifteen_pairs_of_seeds_is_called_different():
    scores, verdicts = STORE.compute_scores("casting_table2", "ap50"), []
    for row in ABLATION_ROWS:
        ((runs, variance),) = scores[row]
        for pair in itertools.combinations(runs, 2):
            verdicts.append(
                statistics.summarize_gain(*([statistics.Score([run], variance)] for run in pair))["verdict"]
            )
    assert len(verdicts) >= 15 and 15 * (len(verdicts) - verdicts.count("inconclusive")) <= len(verdicts)


def test_single_runs_borrow_seed_variance_only_from_the_same_budget():
    assert compare(BASELINE[0], FDA[0]).at["ap50", "verdict"] == "inconclusive"
    shorter = [replace(record, recipe=record.recipe.replace(steps=10)) for record in (BASELINE[0], FDA[0])]
    assert compare(*shorter).at["ap50", "verdict"] == "needs more seeds"


def test_compare_rows_reports_scores_and_gains():
    worse = [remove_detections(record) for record in FDA]
    table = compare_rows({"fda": FDA[:1], "baseline": BASELINE, "worse": worse}, "baseline")
    assert table["verdict"].to_dict() == {"baseline": "", "fda": "inconclusive", "worse": "not reproduced"}
    assert table["seeds"].tolist() == [3, 1, 3]
    assert table.at["fda", "score"] == pytest.approx(FDA[0].metrics["ap50"])
    assert table.at["fda", "gain"] == pytest.approx(table.at["fda", "score"] - table.at["baseline", "score"])


def test_command_accepts_directories_of_runs_and_lists(casting, tmp_path):
    for record in (*BASELINE, *FDA):
        record.write(tmp_path / record.recipe.name / str(record.seed) / "record.json")
    listed = ",".join(str(tmp_path / "fda" / str(seed)) for seed in range(3))
    output, error = casting("compare", tmp_path / "baseline", listed, "--csv")
    table, expected = pd.read_csv(io.StringIO(output), index_col="metric"), compare(BASELINE, FDA)
    assert error is None
    pd.testing.assert_frame_equal(table[COLUMNS], expected[COLUMNS], atol=1e-6)
    assert "not reproduced" in casting("compare", "baseline", "frequency-guided")[0]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (replace(FDA[0], test=FDA[0].test[1:]), "different images"),
        (replace(FDA[0], split="parts"), "gdxray/frames and gdxray/parts"),
        ([FDA[0], FDA[0]], "repeat a seed"),
        ([FDA[0], BASELINE[1]], "differ in name, attention"),
        (STORE.get_record("baseline", condition="gradcam"), "no ground-truth boxes"),
        ([], "no runs"),
        ("basline", "did you mean baseline"),
        ("ssd", "no run of ssd on gdxray/frames"),
        ("runs/missing", "not a finished run"),
    ],
)
def test_invalid_comparison_is_refused(second, message):
    with pytest.raises(CastingError, match=message):
        compare(BASELINE[0], second)
