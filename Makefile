# `make` needs a C compiler and nothing else.

BUILD ?= build
CFLAGS ?= -O2 -g1
NASM ?= nasm
PYTHON ?= python3
# For example ONLY="haswell icelake". The portable target, ref, is always built.
ONLY ?= $(ASSEMBLY_TARGETS)

VERSION := 0.3.0

.PHONY: all demo bench amalgamation supercop clean ALWAYS
all:

# No built-in rule applies here, and looking for one takes make longer than all else.
MAKEFLAGS += --no-builtin-rules

# These goals take every core. From 4.3 on, make prefers a -j on its command line to this one.
ifeq ($(MAKELEVEL)$(filter-out all demo,$(MAKECMDGOALS)),0)
  ifneq ($(filter extra-prereqs,$(.FEATURES)),)
    MAKEFLAGS += -j$(or $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN),1)
  endif
endif

# Which system, which targets, and which assembler

include kernels/targets.mk src/api/borrowed.mk

ifneq ($(filter-out ref $(ASSEMBLY_TARGETS),$(ONLY)),)
  $(error ONLY names $(filter-out ref $(ASSEMBLY_TARGETS),$(ONLY)), but the targets are ref $(ASSEMBLY_TARGETS))
endif

# The compiler's own macros say what it builds for. If it has none, its error has been shown.
MACROS := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null)
has = $(filter $1,$(MACROS))
ifeq ($(call has,__STDC__)$(filter clean,$(MAKECMDGOALS)),)
  $(error $(CC) cannot compile with these flags)
endif
ifeq ($(origin AR),default)
  AR := $(shell $(CC) -print-prog-name=ar)
endif

SYSTEM := $(if $(call has,_WIN32),windows,$(if $(call has,__APPLE__),macos,elf))
OBJECT_LIST = $(filter %.o,$^)
include packaging/$(SYSTEM).mk

ARCHITECTURE := $(if $(call has,__ILP32__),,$(if $(call has,__x86_64__),x86,$(if \
	$(call has,__AARCH64EL__),aarch64)))
TARGETS := ref $(filter $(ONLY),$(TARGETS_$(ARCHITECTURE)))
PLATFORM_FLAGS := $(addprefix -DGHARIAL_WITHOUT_,$(filter-out $(TARGETS),$(TARGETS_$(ARCHITECTURE))))

ifeq ($(ARCHITECTURE),x86)
  PLATFORM_FLAGS += -fcf-protection
  ifneq ($(SYSTEM),elf)
    override DIALECT := S
  else ifndef DIALECT
    NASM_VERSION := $(if $(shell command -v $(NASM)),$(word 3,$(shell $(NASM) -v)))
    DIALECT := $(if $(filter-out 0.% 2.0% 2.10% 2.11% 2.12% 2.13% 2.14%,$(NASM_VERSION)),asm,S)
    ifeq ($(DIALECT),S)
      $(info NASM is $(if $(NASM_VERSION),older than 2.15,not installed): using the .S files, \
        which hold the same instructions.)
    endif
  endif
else ifeq ($(ARCHITECTURE),aarch64)
  # Some systems own x18, so no wipe may touch it, and so it must never hold a secret.
  PLATFORM_FLAGS += -mbranch-protection=standard -ffixed-x18 -DGHARIAL_FIXED_X18
  override DIALECT := S
else
  $(info There is no assembly for this architecture: building the portable C alone.)
endif

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wvla -Wundef
INCLUDES := -Iinclude -Ikernels -Isrc
compile = $(CC) -pipe -std=gnu11 -D_GNU_SOURCE $(SYSTEM_FLAGS) $(PLATFORM_FLAGS) $(WARNINGS) $1 \
	$(CPPFLAGS) $(CFLAGS) -MMD -MP
COMPILE = $(call compile,$(INCLUDES))
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
# MemorySanitizer would take whatever a kernel has written for uninitialised.
BESIDE_ASSEMBLY := $(if $(findstring memory,$(filter -fsanitize=%,$(CC) $(CFLAGS))),-fno-sanitize=memory)

# The library

COMMON_SOURCES := $(wildcard src/*.c src/base/*.c src/os/*.c src/api/*.c kernels/tables/*.c)
CURVE_SOURCES := $(filter-out $(COMMON_SOURCES) src/whole/%,$(wildcard src/*/*.c src/*/many/*.c))

# Every kernel has a .S file, and some have a .asm file too.
KERNELS := $(sort $(basename $(wildcard $(TARGETS:%=kernels/%/*.S))) \
	$(foreach target,$(TARGETS),$(BORROWED_$(target):%=kernels/%)))
KERNEL_SOURCES := $(foreach kernel,$(KERNELS),$(or $(wildcard $(kernel).$(DIALECT)),$(kernel).S))

# The C of the curves is compiled for each target, unless that target borrows another's object.
CURVE_COPIES := $(sort $(foreach target,$(TARGETS),$(foreach path,$(CURVE_SOURCES), \
	$(or $(OWNER_$(target)_$(path)),$(target))/$(path))))

# An object is named for the whole path of its source, since an archive keeps no folders. If it is
# compiled for a target, that target's name comes first.
objects = $(patsubst %,$(BUILD)/objects/%.o,$(subst /,-,$1))
OBJECTS := $(call objects,$(COMMON_SOURCES) $(KERNEL_SOURCES) $(CURVE_COPIES) \
	$(addprefix ref/,$(wildcard ref/*.c kernels/ref/*.c)))

# Changing the compiler or its flags rebuilds everything. The objects of the other dialect, and
# of sources that are gone, are removed.
$(BUILD)/objects/flags: export FLAGS = $(call compile,) $(LDFLAGS) $(DIALECT) \
	$(foreach target,$(TARGETS),$(target):$(LANES_$(target)))
$(BUILD)/objects/flags: ALWAYS
	@mkdir -p $(@D)
	rm -f $(filter-out $(OBJECTS),$(wildcard $(call objects,kernels/* *src/* ref/ref/*)))
	[ "$$(cat $@ 2>/dev/null)" = "$$FLAGS" ] || echo "$$FLAGS" > $@

.SECONDEXPANSION:
source = $(subst -,/,$*)

define TARGET_RULE
$(BUILD)/objects/$1-%.c.o: $$$$(source).c $(BUILD)/objects/flags
	$$(COMPILE) -DGHARIAL_IN_LIBRARY=1 -DGHARIAL_PREFIX=gharial_$1_ \
		$$(LANES_$1) $(if $(filter ref,$1),,$(BESIDE_ASSEMBLY)) -c $$< -o $$@
endef
$(foreach target,ref $(ASSEMBLY_TARGETS),$(eval $(call TARGET_RULE,$(target))))

# Beside the public headers, the tool may include only its system layer and its neighbours.
$(call objects,$(wildcard cli/*.c)): INCLUDES := -Iinclude -Icli/system
$(BUILD)/objects/%.c.o: $$(source).c $(BUILD)/objects/flags
	$(COMPILE) -c $< -o $@
$(BUILD)/objects/%.S.o: $$(source).S $(BUILD)/objects/flags
	$(CC) -pipe $(CPPFLAGS) $(CFLAGS) -DGHARIAL_IN_LIBRARY=1 -c $< -o $@
$(BUILD)/objects/%.asm.o: $$(source).asm | $(BUILD)/objects/flags
	$(NASM) -f elf64 -DGHARIAL_IN_LIBRARY=1 $< -o $@

# No library is made of objects that go deeper into the stack than they wipe. A sanitizer moves
# frames elsewhere, so it voids the wipe anyway.
GAUGED := $(if $(filter -fsanitize=%,$(CC) $(CFLAGS)),,$(BUILD)/objects/gauged)
GAUGE := $(BUILD)/objects/gauge$(EXE)
# It is a cross build if not even an empty program runs. Or else it may be for a newer CPU.
RUNS_HERE = echo 'int main(void) { return 0; }' | $(LINK) -x c - -o $(GAUGE) && $(GAUGE)
ILLEGAL_INSTRUCTION := 132
UNMEASURED := echo "This build does not run here, so its use of the stack is not measured."
$(BUILD)/objects/gauged: $(call objects,packaging/stack_gauge.c) $(filter-out %-base-wipe.c.o,$(OBJECTS))
	if ($(RUNS_HERE)) 2> /dev/null; then \
		$(LINK) $(OBJECT_LIST) -o $(GAUGE) || exit; \
		for target in $(TARGETS); do \
			GHARIAL_TARGET=$$target $(GAUGE) && continue; \
			[ $$? = $(ILLEGAL_INSTRUCTION) ] || exit; \
			$(UNMEASURED); break; \
		done; \
	else $(UNMEASURED); fi
	echo > $@

$(BUILD)/libgharial.a: $(OBJECTS) $(GAUGED)
	rm -f $@
	$(AR) qcs $@ $(OBJECT_LIST)

SHARED_LIBRARIES := $(sort $(BUILD)/$(LINK_NAME) $(BUILD)/$(VERSIONED))
$(SHARED_LIBRARIES): $(OBJECTS) $(GAUGED)
	$(filter-out -static -static-pie -pie,$(LINK)) $(SHARED_FLAGS) $(OBJECT_LIST) -o $@

all: $(SHARED_LIBRARIES) $(BUILD)/libgharial.a $(BUILD)/gharial$(EXE)

# The tools

CLI_OBJECTS := $(call objects,$(wildcard cli/*.c cli/internals/*.c keyfile/*.c) cli/system/$(TOOL_SYSTEM).c)
BENCH_OBJECTS := $(call objects,$(wildcard bench/timing/*.c))

$(BUILD)/gharial$(EXE): $(CLI_OBJECTS) $(BUILD)/libgharial.a
	$(LINK) $^ -lm -o $@

$(BUILD)/bench: $(BENCH_OBJECTS) $(BUILD)/libgharial.a
	$(LINK) $^ -o $@

demo: all
	@$(BUILD)/gharial$(EXE) demo

bench: $(BUILD)/bench
	@$(BUILD)/bench

amalgamation:
	$(PYTHON) -m bundle.amalgamate $(BUILD)/amalgamation

supercop:
	$(PYTHON) -m supercop_glue.export $(BUILD) $(if $(DEST),--dest "$(DEST)")

clean:
	rm -rf $(BUILD)

-include packaging/install.mk develop.mk
-include $(wildcard $(BUILD)/objects/*.d)

$(V).SILENT:
