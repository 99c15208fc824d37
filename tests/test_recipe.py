import hashlib
import json

import pytest

from casting_lib import CastingError, Recipe, recipe_for
from casting_lib.presets import PROFILES
from casting_lib.recipe import STORED_DEFAULTS


def test_replace_converts_strings_to_field_types():
    parsed = Recipe().replace(ace="False", steps="7", zoom="0.1", attention_stages="[2, 3]", crop_sizes="64")
    assert parsed == Recipe(ace=False, steps=7, zoom=0.1, attention_stages=(2, 3), crop_sizes=(64,))


@pytest.mark.parametrize("profile", PROFILES)
def test_recipe_round_trips_through_json(profile):
    recipe = recipe_for("frequency-guided", profile)
    assert Recipe.from_dict(json.loads(json.dumps(recipe.to_dict()))) == recipe


def test_format_1_defaults_are_pinned_and_cover_every_field():
    assert STORED_DEFAULTS[1].keys() == Recipe().to_dict().keys()
    released_fields = list(STORED_DEFAULTS[1].items())[:66]  # later fields are appended
    assert hashlib.sha256(json.dumps(released_fields).encode()).hexdigest()[:12] == "f7b648590eb4"


def test_class_defaults_equal_format_1_defaults():
    """Run directory names hash the differences from `Recipe()`, so a changed default would orphan finished runs."""
    assert Recipe() == Recipe.from_dict({})


def test_omitted_field_gets_default_of_its_format_version(monkeypatch):
    monkeypatch.setitem(STORED_DEFAULTS, 0, STORED_DEFAULTS[1] | {"zoom": 0.5})
    assert Recipe.from_dict({"steps": 3}, format_version=0) == Recipe(steps=3, zoom=0.5)


def test_unknown_field_error_suggests_closest_name():
    with pytest.raises(CastingError, match="did you mean learning_rate"):
        Recipe().replace(lerning_rate=1)
    with pytest.raises(CastingError, match="did you mean learning_rate"):
        Recipe.from_dict({"lerning_rate": 1})


@pytest.mark.parametrize(
    "change", ["steps=0", "steps=1.5", "ace=maybe", "ace_window=4", "crop_sizes=100", "learning_rate=nan", "widths=8"]
)
def test_invalid_value_error_names_field(change):
    name, value = change.split("=")
    with pytest.raises(CastingError, match=name):
        Recipe().replace(**{name: value})


def test_steps_override_profile_epochs():
    assert (recipe_for("baseline", "paper").epochs, recipe_for("baseline", "paper", steps=3).epochs) == (300, 0)


def test_full_method_differs_from_baseline_in_three_fields():
    assert recipe_for("frequency-guided").differences(Recipe()).keys() == {"name", "attention", "neck", "box_loss"}
