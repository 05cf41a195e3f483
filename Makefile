PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
# Building needs uv alone, and not all of .venv.
UV ?= build/tools/bin/uv

.PHONY: demo test lint wheel vsix dist bench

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

# The sdist, and the wheel from the sdist.
wheel: $(UV)
	rm -rf dist
	$(UV) build --quiet

vsix: wheel editors/vscode/node_modules
	cd editors/vscode && npm run package

dist: vsix
	cp editors/vscode/eggcorn.vsix dist/

# docs/speed.md explains TEXT and LTEX.
bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.peers $(TEXT) $(if $(LTEX),--ltex $(LTEX))

editors/vscode/node_modules: editors/vscode/package-lock.json
	cd editors/vscode && npm ci
	touch $@

build/tools/bin/uv:
	$(PYTHON) -m venv build/tools
	build/tools/bin/pip install --quiet uv

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
