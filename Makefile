# Every target does its own set-up, in .venv. `make help` lists them.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python
MYPY_SIM := $(BIN)/mypy --config-file .ci/mypy-sim.ini
READY := .venv/ready

# $(call switch,NAME,A,B) is A if the variable NAME says yes, B if it says no, and empty if unset.
switch = $(if $($1),$(if $(call says,$1,$(YES)),$2,$(if $(call says,$1,$(NO)),$3,$(error \
	$1=$($1) is neither yes nor no: use $1=1 or $1=0))))
says = $(if $(word 2,$($1)),,$(filter $2,$($1)))
override YES := 1 y Y yes Yes YES true True TRUE on On ON
override NO := 0 n N no No NO false False FALSE off Off OFF

ON_DRIVE = $(if $(DRIVE),--drive "$(DRIVE)")
ON_BOARD = $(if $(BOARD),--board $(BOARD))
WIRED = $(if $(WIRING),--wiring $(WIRING))
ONLY_LOOK = $(call switch,DRY_RUN,--dry-run)
BACKUP = $(if $(FILE),"$(FILE)",$(error name the backup, as in: make $@ FILE=mine.sav))

# So that their messages say DRIVE=PATH, and not --drive PATH (sim/common/calling.py).
play deploy undeploy bundle backup restore: export STOREHOUSE_FROM_MAKE = $(BIN)/storehouse

.PHONY: help play test deploy undeploy bundle backup restore lint bench thorough mash art demo \
	challenges puzzles clean

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

play: $(READY) ## play in a window; BOARD=id or WIRING=name picks the handheld
	@$(PY) -m sim play $(ON_BOARD) $(WIRED)

test: $(READY) ## run the tests
	$(BIN)/pytest -n auto

deploy: $(READY) ## install on a board; DRIVE=path says where, DRY_RUN=1 only looks; BESIDE=1, SOURCE=1, WIRING=name
	@$(PY) -m sim deploy $(ON_DRIVE) $(ONLY_LOOK) $(WIRED) $(call switch,BESIDE,--beside,--no-beside) \
		$(call switch,SOURCE,--source)

undeploy: $(READY) ## take the game off a board; DRIVE and DRY_RUN as above, SAVES=1 takes the saves too
	@$(PY) -m sim undeploy $(ON_DRIVE) $(ONLY_LOOK) $(call switch,SAVES,--saves)

bundle: $(READY) ## write a zip to drag onto CIRCUITPY; BOARD=id makes a smaller one, WIRING=name adds that
	@$(PY) -m sim bundle $(ON_BOARD) $(WIRED) $(call switch,SOURCE,--source)

backup: $(READY) ## copy a board's saves to FILE=path; DRIVE as above, BOARD or WIRING means the simulator
	@$(PY) -m sim backup $(BACKUP) $(ON_DRIVE) $(ON_BOARD) $(WIRED)

restore: $(READY) ## put the backup FILE=path back; DRIVE, BOARD and WIRING as for backup
	@$(PY) -m sim restore $(BACKUP) $(ON_DRIVE) $(ON_BOARD) $(WIRED)

lint: $(READY) ## run ruff, check the layers, and run mypy on the board's code and the desktop's
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PYTHONPATH=lib $(BIN)/lint-imports --no-cache
	MYPYPATH=lib:.ci/stubs $(BIN)/mypy --cache-dir .mypy_cache/board lib/storehouse boot.py code.py
	MYPYPATH=lib $(MYPY_SIM) --cache-dir .mypy_cache/sim -p sim
	MYPYPATH=lib:sim/bench:sim/bench/on_micropython $(MYPY_SIM) --cache-dir .mypy_cache/bench \
		--explicit-package-bases sim/bench/on_micropython/*.py

bench: $(READY) ## measure memory, speed and flash wear against their budgets (needs MicroPython)
	@$(PY) -m sim.bench
	@echo
	@$(PY) -m sim.flash

thorough: $(READY) ## run the tests with their long checks at full size
	THOROUGH=1 $(BIN)/pytest -n auto

mash: $(READY) ## mash a million buttons across all boards; PRESSES=n and SEED=n change that
	@$(PY) -m sim.bench.mash $(or $(PRESSES),1000000) $(or $(SEED),1)

art: $(READY) ## draw the cards and fonts again
	@$(PY) -m sim.art

demo: $(READY) ## record the README's pictures again
	@$(PY) -m sim.art.demo

challenges: $(READY) ## pick the challenges again, and add any new ones to the list (4 minutes)
	@$(PY) -m sim.picker.challenges

puzzles: $(READY) ## compose the puzzles again, and add any new ones to the list (3 minutes)
	@$(PY) -m sim.picker.puzzles

clean: ## remove the virtual environment and everything built
	rm -rf .venv dist build .mypy_cache .pytest_cache .ruff_cache

# -P keeps the checkout's code.py from hiding the standard library's `code`.
$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Storehouse needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -P -m venv .venv
	$(PY) -P -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
