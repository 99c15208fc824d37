import pandas as pd
import pytest
from conftest import REPOSITORY

from casting_lib.experiments.claims import MODULE_GAINS, SPEED, compute_bundled_verdicts
from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.tables import to_markdown
from casting_lib.experiments.targets import evaluate_targets, format_targets

README = (REPOSITORY / "README.md").read_text(encoding="utf-8")
TEXT = " ".join(README.split())


@pytest.fixture(scope="module")
def verdicts():
    return compute_bundled_verdicts()


def test_answer_for_the_casting_paper_matches_records(verdicts):
    line = verdicts.loc["The three modules together beat YOLOv8"]
    assert f"The paper gains {line.paper_gain:.3f} AP50" in TEXT
    assert f"we measure {line.gain:+.3f} (95% interval {line.low:+.3f} to {line.high:+.3f}, {line.seeds} seeds)" in TEXT
    assert set(verdicts.loc[list(MODULE_GAINS), "verdict"]) == {"not reproduced"}
    raw = load_bundled_results().compute_table("casting_figure8").loc["raw"]
    assert raw.seeds == 1 and f"One run with none of the paper's ideas scores {raw.ap50:.3f}" in TEXT


def test_answer_for_the_weld_paper_matches_records(verdicts):
    speed, line = verdicts.loc[SPEED], verdicts.loc["YOLOv3-GN beats YOLOv3"]
    assert f"runs {speed.gain:.0%} faster than YOLOv3, against a published {speed.paper_gain:.0%}" in TEXT
    assert f"over YOLOv3 is {line.gain:+.3f}, against a published {line.paper_gain:+.3f}" in TEXT
    assert (line.seeds, line.verdict) == ("1", "needs more seeds")


def test_limits_name_the_experiments_without_records(verdicts):
    assert not {"paper", "folds"} & {*verdicts["profile"], *verdicts["split"]}
    assert "The `paper` profile and the three folds of unseen parts are defined, but have no records" in TEXT


def test_forest_plot_was_drawn_from_current_records(verdicts):
    plotted = pd.read_csv(REPOSITORY / "figures/verdicts_forest.csv", index_col="claim")
    expected = verdicts.query("metric == 'ap50' and notebook != '09'").dropna(subset=["paper_gain", "gain"])
    pd.testing.assert_frame_equal(plotted, expected[plotted.columns], check_dtype=False, atol=1e-6)


def test_targets_table_matches_records():
    assert to_markdown(format_targets(evaluate_targets(load_bundled_results()))) in README


def test_every_page_of_the_manual_is_linked():
    assert [page.name for page in (REPOSITORY / "docs").glob("*.md") if f"(docs/{page.name})" not in README] == []
