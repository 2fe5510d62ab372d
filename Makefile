PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench

play: .venv/game-installed
	@$(BIN)/cutpurse

test: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

bench: .venv/tools-installed
	$(BIN)/python benchmarks/screen.py
	$(BIN)/python benchmarks/saves.py
	$(BIN)/python benchmarks/engine.py
	PYTHONPATH=tests $(BIN)/python benchmarks/sites.py
	PYTHONPATH=tests $(BIN)/python benchmarks/first_nights.py
	$(BIN)/python benchmarks/odds.py
	$(BIN)/python benchmarks/city.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/game-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/tools-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	@touch $@ .venv/game-installed
