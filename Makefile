PYTHON ?= python3
CORES ?= all
# The tested version. For a CPU build from PyTorch's own index, see docs/install.md.
TORCH ?= torch==2.13.0
# Snakemake cannot start jobs with a Python that has a space in its path.
ifeq ($(words $(CURDIR)),1)
VENV ?= .venv
else
VENV ?= $(HOME)/.cache/lexweave/venv-$(firstword $(shell pwd | cksum))
endif
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)

.PHONY: example test lint format

example: $(VENV)/installed
	$(BIN)/snakemake --cores $(CORES)
	@echo "Open results/example/report.html in a browser."

test: $(VENV)/installed
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: $(VENV)/lint-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint

format: $(VENV)/lint-installed
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile workflow/rules

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet $(TORCH)
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@

$(VENV)/lint-installed: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[lint]'
	touch $@
