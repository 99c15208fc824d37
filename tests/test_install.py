import os
import subprocess
import sys
import tomllib
import zipfile

import cv2
import pytest
from conftest import REPOSITORY
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import casting_lib
from casting_lib.notebook.runner import select_notebooks

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
PYPROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))
# Creates environments without packages, and logs each action. pip fails while the file `offline` exists.
FAKE_PYTHON = """#!/bin/sh
case "$2" in
  venv) rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; echo venv >> log;;
  pip) echo "$@" | grep -q -e '--constraint constraints.txt' && echo pip >> log && test ! -e offline;;
  *) echo "$0";;
esac
"""


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    """The wheel, unpacked outside the checkout."""
    directory = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", directory]
    subprocess.run(command, cwd=REPOSITORY, check=True, timeout=120)
    with zipfile.ZipFile(next(directory.glob("*.whl"))) as wheel:
        wheel.extractall(directory)
    return directory


def list_package_files(root):
    paths = (path for path in (root / "casting_lib").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root).as_posix() for path in paths if not path.name.startswith(".")}


def test_wheel_contains_every_package_file_notebook_and_manual_page(site_packages):
    notebooks = {f"casting_lib/notebooks/{path.name}" for path in select_notebooks()}
    assert len(notebooks) >= 16
    pages = {f"casting_lib/{path.relative_to(REPOSITORY).as_posix()}" for path in REPOSITORY.glob("docs/**/*.*")}
    assert list_package_files(site_packages) == list_package_files(REPOSITORY) | notebooks | pages


def test_wheel_detects_and_reproduces_in_ascii_locale(site_packages, tmp_path):
    def run_python(*arguments):
        environment = os.environ | ASCII_LOCALE | {"PYTHONPATH": str(site_packages)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, timeout=300)

    assert os.fsencode(site_packages) in run_python("-c", "import casting_lib; print(casting_lib.__file__)")
    (tmp_path / "pièce.png").write_bytes(cv2.imencode(".png", casting_lib.simulate(0).image)[1])
    run_python("-m", "casting_lib", "detect", ".", "--out", "detections")
    for name in ("detections.csv", "report.html"):
        assert "pièce.png" in (tmp_path / "detections" / name).read_text("utf-8")
    assert b"casting_table3" in run_python("-m", "casting_lib", "reproduce", "--only", "08", "--out", "result")
    assert {path.name for path in tmp_path.iterdir()} == {"pièce.png", "detections", "result"}
    assert {path.suffix[1:] for path in tmp_path.glob("result/figures/*table3.*")} == {"csv", "md", "tex", "png", "pdf"}


def test_constraints_pin_every_dependency():
    lines = (REPOSITORY / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for group in (PYPROJECT["project"]["dependencies"], *PYPROJECT["project"]["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_make_rebuilds_environment_after_failed_install_or_other_python(tmp_path):
    def run_make(python):
        (tmp_path / "log").write_text("")
        command = ["make", "-f", REPOSITORY / "Makefile", "benchmarks", f"PYTHON=./{python}"]
        result = subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, timeout=60)
        return result.returncode == 0, (tmp_path / "log").read_text().split()

    for name in ("python-a", "python-b", "pyproject.toml", "constraints.txt", "offline"):
        (tmp_path / name).write_text(FAKE_PYTHON)
        (tmp_path / name).chmod(0o755)
    assert run_make("python-a") == (False, ["venv", "pip"])
    (tmp_path / "offline").unlink()
    assert run_make("python-a") == (True, ["venv", "pip"])
    assert run_make("python-a") == (True, [])
    os.utime(next(tmp_path.glob(".venv/installed-*")), (0, 0))  # as if the pins had changed since
    assert run_make("python-a") == (True, ["pip"])
    assert run_make("python-b") == (True, ["venv", "pip"])


def test_deprecated_call_from_library_code_is_an_error():
    source = "import warnings; warnings.warn('deprecated', DeprecationWarning)"
    with pytest.raises(DeprecationWarning):
        exec(source, {"__name__": "casting_lib.training.loop"})
