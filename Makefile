PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

# The tests start Python many times, and would compile every library each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo test lint lock fixtures

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "voicerig needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock --editable '.[dev]'
	touch $@

demo: setup
	$(BIN)/voicerig demo

test: setup
	$(BIN)/voicerig models pull
	$(BIN)/pytest -m 'not paced and not live' --numprocesses 2 --dist loadfile
	$(BIN)/pytest -m paced --numprocesses 3 --dist loadfile
	$(BIN)/pytest -m live

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock

fixtures: setup
	$(BIN)/voicerig render-fixtures audio_fixtures/speech
