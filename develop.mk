# Targets for those who change or audit the library. They need the tools that `make setup` installs.

VENV := .venv
# The tests start Python hundreds of times, and pip has compiled none of its packages.
unexport PYTHONDONTWRITEBYTECODE
PYTEST = $(VENV)/bin/python -m pytest -n auto --dist worksteal

.PHONY: setup setup-quick check check-all test portability generate frames format ctgrind audit \
	leftovers mutants prove estimate bench-chart bench-peers bench-bindings bench-fields

# $(call install,FILES) installs the Debian packages that those files list, if any is missing.
define install
	missing=$$(for package in $$(cat $1); do \
		dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; \
	done); \
	if [ -n "$$missing" ]; then \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -q && \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing; \
	fi
endef
PIP = $(VENV)/bin/pip install --quiet --no-compile --disable-pip-version-check

setup-quick:
	$(call install,tests/debian-packages.txt)
	$(PYTHON) -m venv $(VENV)
	$(PIP) -r tests/requirements.txt

setup: setup-quick
	$(call install,tests/debian-packages-slow.txt)

check: setup-quick
	$(MAKE) -j$$(nproc) all
	$(PYTEST) -m "not slow" $(PYTEST_FLAGS)

check-all: check setup
	$(PYTEST) -m slow --add-up $(PYTEST_FLAGS)

# Both tiers in one run, and without installing anything.
test: all
	$(PYTEST) $(PYTEST_FLAGS)

# Other systems and compilers, which take too long even for `make check-all`.
portability: setup
	$(call install,tests/portability/debian-packages.txt)
	$(PIP) -r tests/portability/requirements.txt
	$(MAKE) test PYTEST_FLAGS="tests/portability $(PYTEST_FLAGS)"

generate:
	$(VENV)/bin/python -m generator
	$(VENV)/bin/python -m generator.output.bindings
	$(VENV)/bin/python -m generator.fingerprint > tests/generated.sha256

frames:
	$(VENV)/bin/python -m generator.frames

format:
	$(VENV)/bin/ruff check --quiet --fix-only
	$(VENV)/bin/ruff format --quiet
	$(VENV)/bin/clang-format -i $$(git ls-files -co --exclude-standard '*.[ch]' '*.cc' ':(exclude,attr:linguist-generated)')

ctgrind:
	$(VENV)/bin/python -m tests.audit.ctgrind

audit: all
	$(VENV)/bin/python -m tests.audit $(AUDIT_FLAGS)

leftovers: all
	$(VENV)/bin/python -m tests.audit.products

mutants:
	$(VENV)/bin/python -m tests.mutation $(MUTANT_FLAGS)

PROVED_OBJECTS = $(filter $(foreach name,$(or $(KERNEL),%),$(foreach suffix,.S.o .asm.o,\
	$(if $(KERNEL),%-)$(name)$(suffix))),$(OBJECTS))
prove: $(PROVED_OBJECTS)
	$(VENV)/bin/python -m generator.prover --kernel $(KERNEL) --target $(TARGET) \
		--built $(BUILD)/objects --out $(BUILD)/proofs.md

bench-chart: $(BUILD)/bench
	$(BUILD)/bench --batches > $(BUILD)/batch.md
	cat $(BUILD)/batch.md
	$(VENV)/bin/python -m bench.peers.batch_chart $(BUILD)/batch.md $(BUILD)/batch.svg
	echo "wrote $(BUILD)/batch.svg"

# Needs cargo and Go too.
bench-bindings: $(BUILD)/libgharial.a
	$(VENV)/bin/python -m bench.overhead $(BUILD)

# Needs cargo, and the headers of OpenSSL and NTL.
bench-fields: $(BUILD)/libgharial.so
	$(VENV)/bin/python -m bench.fields $(BUILD)

estimate:
	$(VENV)/bin/python -m tests.estimate $(FUNCTIONS)

# Needs cargo too. The Rust is compiled for this very CPU, but not the C: -march=native slows
# Monocypher down. Cargo does not watch our library.
bench-peers: $(BUILD)/libgharial.a
	touch bench/peers/src/main.rs
	RUSTFLAGS="-C target-cpu=native -L $(abspath $(BUILD))" cargo run --quiet --release \
		--manifest-path bench/peers/Cargo.toml --target-dir $(BUILD)/peers > $(BUILD)/peers.tsv
	expand -t 32,68 $(BUILD)/peers.tsv
	$(VENV)/bin/python -m bench.peers.chart $(BUILD)/peers.tsv $(BUILD)/peers.svg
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

$(BUILD)/stopwatch.so: $(call objects,tests/audit/stopwatch.c)
	$(LINK) -shared $^ -o $@

$(BUILD)/fuzz_targets $(BUILD)/fuzz_prime: $(BUILD)/%: $(call objects,tests/audit/differential.c) \
		$(foreach target,$(TARGETS),$(BUILD)/objects/$(target)-tests-audit-%.c.o) $(OBJECTS)
	$(LINK) -fsanitize=fuzzer $^ -o $@

$(BUILD)/fuzz_text: $(call objects,tests/audit/fuzz_text.c) $(filter-out %-main.c.o,$(CLI_OBJECTS)) $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -Wl,--wrap=fail $^ -o $@
