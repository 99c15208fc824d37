from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from casting_lib import Recipe, recipe_for
from casting_lib.experiments import plan

SPLIT = SimpleNamespace(name="frames", digest=lambda: "0123456789ab")
RELEASED_HASHES = [  # computed with release 0.3.0
    ("baseline", "laptop", "e5f157"),
    ("frequency-guided", "laptop", "75468d"),
    ("inspector", "smoke", "78c160"),
    ("yolov3-gn", "paper", "ebc430"),
    ("ds-cascade-rcnn", "classroom", "aab986"),
]


@pytest.mark.parametrize(("row", "profile", "expected"), RELEASED_HASHES)
def test_run_directory_name_matches_release(row, profile, expected):
    run_directory = plan.get_run_directory(Path("out"), recipe_for(row, profile), SPLIT, 1)
    assert run_directory == Path(f"out/runs/{row}-{profile}-frames-seed1-{expected}")


def test_new_recipe_field_changes_hash_only_when_set(monkeypatch):
    @dataclass(frozen=True)
    class ExtendedRecipe(Recipe):
        dropout: float = 0.0

    monkeypatch.setattr(plan, "Recipe", ExtendedRecipe)
    assert plan.get_run_directory(Path(), ExtendedRecipe(), SPLIT, 1).name.endswith("e5f157")
    assert not plan.get_run_directory(Path(), ExtendedRecipe(dropout=0.1), SPLIT, 1).name.endswith("e5f157")
