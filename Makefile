PYTHON ?= python3
DEVICE ?= cuda
VENV := .venv
CONSTRAINTS := constraints.txt
BIN := $(VENV)/bin
# The stamp names the interpreter and this directory, so a virtual environment made for others is replaced.
STAMP := $(VENV)/installed-$(shell { $(PYTHON) -c 'import sys; print(sys.version, sys.base_prefix)'; pwd -P; } | cksum | cut -d' ' -f1)
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -q -n auto --maxprocesses 4

.PHONY: figures lab test lint unit nbval notebooks site benchmarks gpu-check upgrade

figures: $(STAMP)  # run the notebooks into out/
	$(BIN)/casting reproduce

lab: $(STAMP)
	$(BIN)/jupyter lab notebooks

test: $(STAMP)  # concurrently, so that no core waits for the last test of one part
	$(MAKE) -j 3 lint unit nbval

lint: $(STAMP)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

unit: $(STAMP)
	$(PYTEST) --dist loadfile

nbval: $(STAMP)  # as the stored outputs were made: no dataset or GPU, float32. The exercises' solutions run too.
	temporary=$$(mktemp -d) && trap 'rm -rf "$$temporary"' EXIT && \
	$(BIN)/python tools/solve_exercises.py "$$temporary/solved" && \
	CASTING_DATA="$$temporary" CASTING_OUT="$$temporary" CASTING_FLOAT32=1 CUDA_VISIBLE_DEVICES= \
	$(PYTEST) --dist loadfile --nbval --nbval-current-env "$$temporary/solved"

notebooks: $(STAMP)  # refresh the committed notebooks, figures/ and the tables of the README
	$(BIN)/python tools/refresh_notebooks.py
	$(BIN)/python tools/refresh_readme.py

site: $(STAMP)  # the notebooks and the manual as a static site
	$(BIN)/python tools/build_site.py out/site

benchmarks: $(STAMP)
	$(BIN)/python benchmarks/run.py

# GPU machines often have torch but no network: without an installed environment, use their own Python.
ifeq ($(filter gpu-check,$(MAKECMDGOALS)) $(wildcard $(STAMP)),gpu-check )
HOST_PYTHON := $(shell $(PYTHON) -c 'import torch' 2>/dev/null && echo $(PYTHON))
endif
gpu-check: $(if $(HOST_PYTHON),,$(STAMP))
	$(or $(HOST_PYTHON),$(BIN)/python) tools/gpu_check.py --device $(DEVICE)

upgrade:  # test the newest releases in a separate environment, and pin them if the tests pass
	rm -rf out/upgrade
	PYTEST_ADDOPTS='-k "not test_constraints"' $(MAKE) test VENV=out/upgrade CONSTRAINTS= PYTHON=python$$(cat .python-version)
	out/upgrade/bin/python -m pip freeze --exclude-editable > out/upgrade/pins.txt
	{ echo '# Written by `make upgrade`.'; cat out/upgrade/pins.txt; } > constraints.txt
	rm -rf out/upgrade

# The stamp is absent while pip runs, so after a failed or interrupted install the environment is rebuilt.
$(STAMP): pyproject.toml $(CONSTRAINTS)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("Python 3.14 or later is required: run make PYTHON=python3.14.")'
	test -f $@ || $(PYTHON) -m venv --clear $(VENV)
	rm -f $@
	PIP_BUILD_CONSTRAINT=$(CONSTRAINTS) $(BIN)/python -m pip install --quiet $(CONSTRAINTS:%=--constraint %) --editable ".[dev,site]"
	touch $@
