PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
# Building needs uv alone, and not all of .venv.
UV ?= build/tools/bin/uv

.PHONY: demo test lint dist vsix bench

# The essay has errors on purpose, so status 1 is the expected one.
demo: $(INSTALLED)
	$(BIN)/eggcorn check examples/essay.md || [ $$? -eq 1 ]

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The sdist, the wheel from the sdist, and the extension, which carries that wheel.
dist vsix: $(UV) editors/vscode/node_modules
	rm -rf dist
	$(UV) build --quiet
	cd editors/vscode && npm run package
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
