PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
PYTEST := $(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4

.PHONY: book pdf lint check test serve lab refresh translations bench lenet lock

book: $(INSTALLED)
	$(BIN)/mlnotes build .

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	scripts/check_web.sh

check: lint
	$(PYTEST) -m "not slow" tests

test: lint book
	$(PYTEST) --nbval tests book

serve: book
	$(BIN)/mlnotes serve .

pdf lab refresh translations: $(INSTALLED)
	$(BIN)/mlnotes $@ .

# PARTS=algorithms, start or pages runs one part.
bench: book
	$(BIN)/python -m benchmarks $(PARTS)

lenet: $(INSTALLED)
	$(BIN)/python scripts/train_lenet.py

# Pin what pyproject.toml declares. UPGRADE=--upgrade moves the pins forward.
lock: $(INSTALLED)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make lock" --output-file requirements.txt requirements.in

$(INSTALLED): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@
