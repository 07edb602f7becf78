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
NODE_BIN := $(abspath $(VENV))/node_modules/.bin
PAGE_SCRIPTS := workflow/scripts/lexweave/report/scripts/*.js
export PATH := $(BIN):$(PATH)

.PHONY: example install test lint format

example: $(VENV)/installed
	$(BIN)/snakemake --cores $(CORES)
	@echo "Open results/example/report.html in a browser."

install: $(VENV)/installed

test: $(VENV)/installed
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: $(VENV)/installed $(VENV)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc --noEmit --checkJs --strict --target esnext --module esnext $(PAGE_SCRIPTS)

format: $(VENV)/installed $(VENV)/node_modules
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile workflow/rules
	$(NODE_BIN)/biome check --write

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet $(TORCH)
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

# Only to check the report's scripts, which the page takes as they are.
$(VENV)/node_modules: | $(VENV)/installed
	npm install --silent --no-save --prefix $(VENV) @biomejs/biome@2.6.12 typescript@7.1.2
