PYTHON ?= python3
DEVICE ?= cuda
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

# On a CPU, two jobs with a core each finish sooner than one after the other with both.
# Huge pages save a few percent more.
STUDY := GLIBC_TUNABLES=glibc.malloc.hugetlb=1 $(BIN)/snakemake --cores 2 \
	--set-threads train=1 generate=1 score=1
# These quote no text of the data, so they may be published.
AGGREGATES := learning_curve.png learning_curve.csv metrics.csv differences.csv doubling.csv \
	data_audit.csv

.PHONY: demo install test test-slow test-gpu lint bench english-results paper-results \
	modern-results italian-results knowledge-results

demo: .venv/installed-serve
	@$(BIN)/counterspeech demo
	@echo
	@echo 'Your own drafts: $(BIN)/counterspeech reply "a hateful comment"'
	@echo "The real study:  $(BIN)/snakemake --cores 4 results/learning_curve.csv"

install: .venv/installed-serve
	@echo "Installed. In each new terminal, first type: source .venv/bin/activate"

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-slow: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m slow

test-gpu: .venv/installed-dev
	$(BIN)/pytest tests/inference/test_engines.py --device $(DEVICE)
	$(BIN)/python -m benchmarks.engines $(DEVICE)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

english-results: .venv/installed-serve
	$(STUDY) --configfile configs/english.yaml docs/results/english/study.yaml $(ARGS)
	cp $(addprefix results/english/,$(AGGREGATES) savings.csv silver_worth.csv claims.csv) docs/results/english

paper-results: .venv/installed-serve
	$(STUDY) --configfile configs/english.yaml docs/results/paper/study.yaml $(ARGS)
	cp $(addprefix results/paper/,claims.csv metrics.csv differences.csv grid.csv mixed.csv data_audit.csv) docs/results/paper

modern-results: .venv/installed-serve
	$(BIN)/snakemake --cores 2 --configfile configs/modern.yaml $(ARGS)
	cp $(addprefix results/modern/,$(AGGREGATES)) docs/results/modern

knowledge-results: .venv/installed-serve
	$(BIN)/snakemake --cores 2 --configfile configs/knowledge.yaml $(ARGS)
	cp $(addprefix results/knowledge/,metrics.csv differences.csv data_audit.csv) docs/results/knowledge

italian-results: .venv/installed-serve
	$(STUDY) --configfile docs/results/italian/baselines.yaml $(ARGS) -- baselines
	$(STUDY) --configfile configs/apertium.yaml docs/results/italian/stand-ins.yaml $(ARGS)
	cp results/italian/baselines.csv results/italian/data_audit.csv docs/results/italian
	cp $(addprefix results/italian-stand-ins/learning_curve.,csv png) docs/results/italian

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and "Needs Python 3.15 or later: make PYTHON=python3.15")'
	@command -v cc >/dev/null || { echo 'Needs a C compiler, such as gcc.' >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --upgrade pip
