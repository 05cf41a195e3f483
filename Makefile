PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test lint vsix bench

# The essay has errors on purpose, so status 1 is the expected one.
demo: $(INSTALLED)
	$(BIN)/eggcorn check examples/essay.md || [ $$? -eq 1 ]

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

vsix:
	cd editors/vscode && npm ci && npm run package

# docs/speed.md explains TEXT and LTEX.
bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.peers $(TEXT) $(if $(LTEX),--ltex $(LTEX))

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
