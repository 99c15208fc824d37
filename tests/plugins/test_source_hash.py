import linecache
import sys

import pytest
import torch

from casting_lib.plugins.source_hash import hash_source

SOURCE = """
import functools
from dataclasses import dataclass

import torch
import helpers

SCALE, KERNELS, UNUSED = 2, {"small": 3}, 0
CACHE = {}
WINDOW = torch.tensor([1.0, 2.0])
mean = "a global that shares its name with a method"


@dataclass
class Options:
    gain: float = 1.5


OPTIONS = Options(gain=2.5)


@functools.cache
def get_offset(value=0.25):
    return value + 7


def make_activation(slope):
    return lambda x: torch.nn.functional.leaky_relu(x, slope)


activate = make_activation(0.1)


class Base(torch.nn.Module):
    exponent = 1

    @property
    def bias(self):
        return 11

    @classmethod
    def get_shift(cls):
        return 13


class Gate(Base):
    def __init__(self, channels: int, reduction=4):
        super().__init__()
        self.weigh = torch.nn.Conv2d(channels, 1, 1)  # a comment

    @torch.no_grad()
    def get_floor(self):
        return sum(17 * value for value in KERNELS.values())

    def forward(self, x):
        CACHE[x.shape] = x.mean() * WINDOW * OPTIONS.gain
        return helpers.normalize(activate(x)) * self.weigh(x).sigmoid() * SCALE + get_offset()


component = functools.partial(Gate, reduction=8)
"""
HELPER_SOURCE = "def normalize(x):\n    return x / 19\n\n\ndef unused():\n    return 23\n"


@pytest.fixture(params=["file", "notebook cell", "stdin"])
def define(request, tmp_path, monkeypatch):
    """Return a function that applies one edit to the sources, executes them and returns the component."""
    filenames = (str(tmp_path / f"source{index}.py") for index in range(99))

    def execute(source, namespace):
        filename = next(filenames)
        if request.param == "file":
            (tmp_path / filename).write_text(source)
        elif request.param == "notebook cell":  # as IPython registers a cell
            monkeypatch.setitem(linecache.cache, filename, (len(source), None, source.splitlines(True), filename))
        exec(compile(source, filename, "exec"), namespace)

    def define(old="", new=""):
        assert old in SOURCE + HELPER_SOURCE
        monkeypatch.setitem(sys.modules, "helpers", type(sys)("helpers"))
        execute(HELPER_SOURCE.replace(old, new), vars(sys.modules["helpers"]))
        execute(SOURCE.replace(old, new), namespace := {"__name__": "__main__"})
        return namespace["component"]

    return define


def test_hash_changes_with_everything_that_component_references(define):
    edits = [
        *((".sigmoid()", ".tanh()"), ("= 2, {", "= 3, {"), ('"small": 3', '"small": 5'), ("[1.0, 2.0]", "[1.0, 3.0]")),
        *(("gain=2.5", "gain=3.5"), ("+ 7", "+ 8"), ("0.25", "0.5"), ("(0.1)", "(0.2)"), ("leaky_relu", "elu")),
        *(("exponent = 1", "exponent = 2"), ("11", "12"), ("13", "14"), ("17", "18"), ("19", "20")),
        ("reduction=8", "reduction=16"),
    ]
    original = hash_source(define())
    assert [edit for edit in edits if hash_source(define(*edit)) == original] == []


def test_hash_ignores_comments_formatting_and_unreferenced_code(define):
    edits = [
        *(("", ""), ("# a comment", "# another"), ("(channels, 1, 1)", "(\nchannels,1,1)"), ("}, 0", "}, 1")),
        *(("a global", "another global"), ("23", "24"), ("import torch\n", "import torch\n\n\n")),
    ]
    assert len({hash_source(define(*edit)) for edit in edits}) == 1


def test_hash_ignores_cache_filled_at_runtime(define):
    component = define()
    expected = hash_source(component)
    component(4)(torch.ones(1, 4, 2, 2))
    assert hash_source(component) == expected


def test_hash_follows_global_that_is_redefined_later(define):
    component = define()
    original = hash_source(component)
    component.func.forward.__globals__["SCALE"] = 3
    assert hash_source(component) != original


def test_hash_describes_loaded_code_after_file_is_edited(tmp_path):
    path, namespace = tmp_path / "loss.py", {}
    path.write_text("def compute_loss(x):\n    return x * 29\n")
    exec(compile(path.read_text(), path, "exec"), namespace)
    expected = hash_source(namespace["compute_loss"])
    path.write_text("def compute_loss(x):\n    return x * 3100\n")
    assert hash_source(namespace["compute_loss"]) == expected
