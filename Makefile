PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
# Loaded first, the book's commands spare every worker a slow import that nbval would make.
PYTEST := $(BIN)/pytest -q -p kraken_book.commands
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
UNTYPED := faq practice-worker find-home
SCRIPTS := $(filter-out $(UNTYPED:%=\%/%.js),$(wildcard book/*/*.js kraken_rules/steps/page/*.js))
# More than the cores, since kernels and browsers spend much of their time waiting.
WORKERS := $(shell $(PYTHON) -c "import os; print(min(os.cpu_count() + 1, 8))")
# The engine's tests over thousands of random positions, which `check` leaves to `test`.
SWEEPS := random_games or twin_games

.PHONY: serve share book lab lab-sources sync check bench browsers pins
.PHONY: test test-book test-notebooks sweeps
# Many kernels and commands start, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

serve: $(INSTALLED)
	$(BIN)/kraken-rules serve

share: $(INSTALLED)
	$(BIN)/kraken-rules serve --share

book: $(INSTALLED)
	$(BIN)/kraken-rules build

lab sync: $(INSTALLED)
	$(BIN)/kraken-rules $@

# For authors. `lab` opens a working copy instead.
lab-sources: $(INSTALLED)
	$(BIN)/kraken-rules lab --sources

# The inner loop.
check: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(DENO) lint --quiet
	$(DENO) fmt --quiet --check $(SCRIPTS)
	$(DENO) check --quiet $(SCRIPTS)
	$(PYTEST) -n auto tests/engine -k "not ($(SWEEPS))"

# The stages of the first line overlap, since most leave a core idle for a while.
test: $(INSTALLED)
	$(MAKE) -j 2 browsers check test-book test-notebooks sweeps
	$(PYTEST) -n $(WORKERS) --dist worksteal tests --ignore tests/engine

# The build and nbval both run the notebooks and are compared with the stored outputs. Their hash
# seeds differ, so that output which varies from run to run is caught.
test-book: $(INSTALLED)
	PYTHONHASHSEED=1 $(BIN)/kraken-rules build

test-notebooks: $(INSTALLED)
	PYTHONHASHSEED=2 $(PYTEST) -n auto --dist loadscope --nbval notebooks/

sweeps: $(INSTALLED)
	$(PYTEST) -n auto tests/engine -k "$(SWEEPS)"

bench: browsers book
	$(BIN)/python -m benchmarks

browsers: $(INSTALLED)
	bash tests/browser/install.sh

# After a change to the dependencies in pyproject.toml.
pins: $(INSTALLED)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command "make pins" pyproject.toml -o requirements.txt

$(INSTALLED): pyproject.toml requirements.txt
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile -r requirements.txt -e .
	touch $@
