# Targets for those who change or audit the library. They need the tools that `make setup` installs.

VENV := .venv
# The folder whose two lists say what to install.
NEEDS := tests
DEBIAN_PACKAGES = $(shell cat $(NEEDS)/debian-packages.txt)

.PHONY: setup check test portability generate format ctgrind audit prove estimate bench-chart \
	bench-peers bench-bindings

setup:
	missing=$$(for package in $(DEBIAN_PACKAGES); do \
		dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; \
	done); \
	if [ -n "$$missing" ]; then \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -q && \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing; \
	fi
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $(NEEDS)/requirements.txt

# Installs what the tests need, then runs them.
check: setup
	$(MAKE) -j$$(nproc) all
	$(MAKE) test

test: all
	$(VENV)/bin/python -m pytest -n auto --dist worksteal $(PYTEST_FLAGS)

# Other systems and compilers, which take too long for `make check`.
portability: setup
	$(MAKE) setup NEEDS=tests/portability
	$(MAKE) test PYTEST_FLAGS="tests/portability $(PYTEST_FLAGS)"

generate:
	$(VENV)/bin/python -m generator
	$(VENV)/bin/python -m generator.output.bindings
	$(VENV)/bin/python -m tests.support.known_answers
	$(VENV)/bin/python -m tests.support.example_kernels

format:
	$(VENV)/bin/ruff check --quiet --fix-only
	$(VENV)/bin/ruff format --quiet
	$(VENV)/bin/clang-format -i $$(git ls-files -co --exclude-standard '*.[ch]' ':(exclude,attr:linguist-generated)')

ctgrind:
	$(VENV)/bin/python -m audit.ctgrind

audit: all
	$(VENV)/bin/python -m audit $(AUDIT_FLAGS)

prove:
	$(VENV)/bin/python -m prover --kernel $(KERNEL) --target $(TARGET) --out $(BUILD)/proofs.md

bench-chart: $(BUILD)/bench
	$(BUILD)/bench --batches > $(BUILD)/batch.md
	cat $(BUILD)/batch.md
	$(VENV)/bin/python -m tools.peers.batch_chart $(BUILD)/batch.md $(BUILD)/batch.svg
	echo "wrote $(BUILD)/batch.svg"

# Needs cargo and Go too.
bench-bindings: $(BUILD)/libgharial.a
	$(VENV)/bin/python -m tools.overhead $(BUILD)

estimate:
	$(VENV)/bin/python -m tools.estimate $(FUNCTIONS)

# Needs cargo too. The Rust is compiled for this very CPU, but not the C: -march=native slows
# Monocypher down. Cargo does not watch our library.
bench-peers: $(BUILD)/libgharial.a
	touch tools/peers/src/main.rs
	RUSTFLAGS="-C target-cpu=native -L $(abspath $(BUILD))" cargo run --quiet --release \
		--manifest-path tools/peers/Cargo.toml --target-dir $(BUILD)/peers > $(BUILD)/peers.tsv
	expand -t 32,68 $(BUILD)/peers.tsv
	$(VENV)/bin/python -m tools.peers.chart $(BUILD)/peers.tsv $(BUILD)/peers.svg
	echo "wrote $(BUILD)/peers.svg"

# The tests may give the objects of the amalgamation instead.
DRIVEN ?= $(OBJECTS)
# GNU nm may try the plug-in of an older LLVM on clang's bitcode, and then finds no symbol in it.
NM ?= $(if $(and $(call has,__clang__),$(filter -flto%,$(CFLAGS))),llvm-nm-19,nm)
$(BUILD)/objects/symbol-table.o: $(DRIVEN) $(BUILD)/objects/flags
	$(NM) -gP --quiet $(OBJECT_LIST) | awk '$$2 == "T" && $$1 ~ /^gharial_/ { \
		print "void " $$1 "(void);"; rows = rows "{\"" $$1 "\", " $$1 "}," } \
		END { print "const symbol symbols[] = {" rows "{0, 0}};" }' > $(@:.o=.c)
	$(CC) $(SYSTEM_FLAGS) $(PLATFORM_FLAGS) $(CFLAGS) -fno-lto -include auditor/dynamic/symbols.h -c $(@:.o=.c) -o $@
EVERY_SYMBOL := $(call objects,auditor/dynamic/symbols.c) $(BUILD)/objects/symbol-table.o $(DRIVEN)

# The same objects as the shared library, with every function in reach of function_named.
$(BUILD)/libeverything.so: $(EVERY_SYMBOL)
	$(LINK) -shared -Wl,-Bsymbolic $^ -o $@

$(BUILD)/driver$(EXE): $(call objects,auditor/dynamic/driver.c auditor/dynamic/leftovers_$(TOOL_SYSTEM).c) $(EVERY_SYMBOL)
	$(LINK) $(OBJECT_LIST) -o $@

$(BUILD)/stopwatch.so: $(call objects,audit/stopwatch.c)
	$(LINK) -shared $^ -o $@

$(BUILD)/fuzz_targets $(BUILD)/fuzz_prime: $(BUILD)/%: $(call objects,audit/differential.c) \
		$(foreach target,$(TARGETS),$(BUILD)/objects/$(target)-audit-%.c.o) $(OBJECTS)
	$(LINK) -fsanitize=fuzzer $^ -o $@

$(BUILD)/fuzz_text: $(call objects,audit/fuzz_text.c) $(filter-out %-main.c.o,$(CLI_OBJECTS)) $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -Wl,--wrap=fail $^ -o $@
