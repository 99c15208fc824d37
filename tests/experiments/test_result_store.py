import io
from dataclasses import replace

import pandas as pd
import pytest

from casting_lib.data.samples import FOLD_SPLITS
from casting_lib.evaluation.metrics import ImageResult
from casting_lib.experiments import claims, result_store
from casting_lib.experiments.catalog import RIVALS, TABLES
from casting_lib.experiments.published import CASTING
from casting_lib.experiments.result_store import ResultStore, get_record_name
from casting_lib.experiments.results import load_record
from casting_lib.experiments.table_spec import Entry
from casting_lib.experiments.tables import render_table
from casting_lib.presets import ROWS

RECORD, FULL = load_record("baseline"), "frequency-guided"


def write_records(directory, runs, profile="laptop"):
    """`runs` maps an entry to its true positives per seed, of the 100 boxes of each of three parts."""
    for entry, counts in runs.items():
        for seed, count in enumerate(counts):
            test = [
                ImageResult(part, entry.split + part, [100], [0.9] * count, [0] * count, [1023] * count)
                for part in "abc"
            ]
            record = replace(
                RECORD, recipe=RECORD.recipe.replace(profile=profile), seed=seed, split=entry.split, test=test
            )
            record.write(directory / get_record_name(entry, seed, profile))


@pytest.fixture
def make_store(tmp_path):
    def make(runs):
        write_records(tmp_path, runs)
        return ResultStore("test runs", lambda entry, seed: tmp_path / get_record_name(entry, seed, "laptop"), tmp_path)

    return make


def test_catalog_covers_all_rows_and_published_lines():
    assert {entry.row for table in TABLES.values() for entry in table.entries.values()} == set(ROWS)
    assert all(lines.keys() <= TABLES[name].lines.keys() for name, lines in CASTING.items())


def test_rows_of_a_table_use_their_own_seeds(make_store):
    store = make_store({Entry("baseline"): [50, 60, 10], Entry("fda"): [80]})
    table, texts = store.compute_table("casting_table2"), render_table(store, "casting_table2")
    assert (table["recall"].tolist(), table["seeds"].tolist()) == (pytest.approx([0.4, 0.8]), [3, 1])
    assert "test runs" in texts["md"] and "1 to 3 seeds" in texts["tex"] and "Not run: fda-pfrm" in texts["md"]
    assert pd.read_csv(io.StringIO(texts["csv"]))["paper_ap50"].tolist() == [0.863, 0.883]


def test_lines_of_one_model_share_their_seeds(make_store):
    store = make_store({Entry(FULL): [50, 60, 70], Entry(FULL, condition="blur=1"): [40, 50]})
    assert store.get_seeds("casting_blur") == {f"{FULL} blur=0": [0, 1], f"{FULL} blur=1": [0, 1]}


def test_corruption_borrows_seed_variance_until_it_is_replicated(make_store):
    store = make_store(
        {Entry(FULL): [50, 52], Entry(FULL, condition="blur=1"): [30, 50], Entry(FULL, condition="blur=2"): [9]}
    )
    variances = [score.seed_variance.variance for (score,) in store.compute_scores("casting_blur", "recall").values()]
    assert variances == pytest.approx([0.0002, 0.02, 0.0002])


def test_fold_table_averages_complete_rows(make_store):
    runs = {Entry("baseline", split=split): [count] for split, count in zip(FOLD_SPLITS, (10, 20, 60), strict=True)}
    store = make_store(runs | {Entry("fda", split="fold-a"): [50]})
    assert store.compute_table("casting_folds")["recall"].to_dict() == {"baseline": pytest.approx(0.3)}
    assert list(store.get_entries("casting_folds").values()) == list(runs)


def test_verdicts_of_claims(make_store):
    runs = {Entry("baseline"): [50, 50, 51], Entry("fda"): [70], Entry("fda-pfrm"): [60], Entry(FULL): [54, 54]}
    runs |= {Entry("raw"): [50], Entry("ace-only"): [50]} | {Entry(row): [20] for row in RIVALS} | {Entry("adsm"): [60]}
    for corruption, counts in (("brightness", [54, 54, 44, 54]), ("contrast", [46, 50, 50, 50])):
        for amount, count in zip((0.5, 0.75, 1.25, 1.5), counts, strict=True):
            runs[Entry(FULL, condition=f"{corruption}={amount}")] = [count, count]
    runs |= {
        Entry(row, split=split): [count] for row, count in (("baseline", 10), ("fda", 90)) for split in FOLD_SPLITS
    }
    table = claims.compute_verdicts(make_store(runs))
    expected = {
        "Frequency attention helps": "reproduced",
        "Frequency attention helps on unseen parts": "needs more seeds",
        "Progressive fusion helps": "not reproduced",
        "The three modules together beat YOLOv8": "smaller than published",
        "ACE helps": "inconclusive",
        "MPDIoU helps": "not run yet",
        "It beats six rivals on average": "reproduced",
        "It beats each of the six rivals": "not reproduced",
        "Brightness costs no more than published": "not reproduced",
        "Contrast costs no more than published": "reproduced",
    }
    assert table.loc[list(expected), "verdict"].to_dict() == expected
    assert table.at["It beats each of the six rivals", "comparison"] == "adsm"
    assert table.at["It beats six rivals on average", "paper_gain"] == pytest.approx(0.044)
    assert table.at["Brightness costs no more than published", "paper_gain"] == pytest.approx(-0.035)


def test_reproduced_claim_must_survive_holm_correction(make_store):
    counts = {"baseline": [50, 51, 52], "fda": [53, 54, 55], "fda-pfrm": [54], "fda-mpdiou": [54], FULL: [51]}
    store = make_store({Entry(row): values for row, values in counts.items()})  # p = 0.021, in a family of four
    assert store.compute_gain("casting_table2", "baseline", "fda").at["ap50", "verdict"] == "reproduced"
    assert claims.compute_verdicts(store, "07").at["Frequency attention helps", "verdict"] == "inconclusive"


def test_paper_profile_appears_once_it_has_records(tmp_path, monkeypatch):
    monkeypatch.setattr(result_store, "RECORDS_DIRECTORY", tmp_path)
    load_uncached = result_store.load_bundled_results.__wrapped__
    for module in (result_store, claims):
        monkeypatch.setattr(module, "load_bundled_results", load_uncached)
    assert list(result_store.list_bundled_stores("casting_table2")) == ["laptop"]
    write_records(tmp_path, {Entry("baseline"): [50], Entry(FULL): [60]}, "paper")
    assert list(result_store.list_bundled_stores("casting_table2")) == ["laptop", "paper"]
    assert list(result_store.list_bundled_stores("casting_table4")) == ["laptop"]
    line = claims.compute_bundled_verdicts("07").loc["The three modules together beat YOLOv8 (paper profile)"]
    assert line[["profile", "verdict"]].tolist() == ["paper", "needs more seeds"]
