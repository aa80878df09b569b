"""The wipe holds in the builds that users make, and a build in which it would not is refused."""

import json

import pytest
from iced_x86 import Register

from generator import frames
from generator.output.stack_use import C_FRAMES
from tests.audit.findings import Grade
from tests.audit.products import matrix
from tests.audit.products.building import Recipe
from tests.audit.products.compilers import CLANG, GCC
from tests.audit.products.product import (
    Product,
    bound_in_mid_call,
    called_through_plt,
    check,
    linked,
)
from tests.support.driver import ROOT, called_name
from tests.support.objects import read_object
from tests.support.programs import attempt, run

pytestmark = pytest.mark.slow


def failures(findings):
    assert any(f.grade is Grade.PASSED for f in findings)
    return {f.reason for f in findings if f.grade is not Grade.PASSED}


def test_clang_merges_no_body_into_its_entry_point_when_ref_is_alone():
    findings, uses = matrix.checked(Recipe(CLANG, targets=["ref"]).amalgamation)
    assert failures(findings) == set()
    assert 0.5 < max(use.share for use in uses) < 1


def test_lto_takes_no_batch_deeper_than_its_wipe(best):
    recipe = Recipe(GCC, has_lto=True, targets=[best.target])
    findings, _ = matrix.checked(lambda folder: recipe.libraries(folder)[:1])
    assert failures(findings) == set()


@pytest.fixture(scope="session")
def shared_amalgamation(once, best):
    """Built as a distribution would, but for lazy binding."""

    def shared_amalgamation(folder):
        Recipe(GCC, targets=["ref", best.target], more_flags="-D_FORTIFY_SOURCE=2").amalgamation(
            folder
        )

    return once(shared_amalgamation) / "amalgamation/libwhole.so"


def test_the_shared_amalgamation_binds_nothing_in_mid_call(shared_amalgamation, tmp_path):
    assert called_through_plt(shared_amalgamation) == set()
    assert bound_in_mid_call(linked(Product("whole", [shared_amalgamation]), tmp_path)) == set()


def test_a_kernel_that_is_called_by_its_public_name_is_caught(shared_amalgamation, best, tmp_path):
    bare, inner = shared_amalgamation.parent, called_name(best.target, "p25519_mul")
    name = inner.replace("_inner", "")
    run("objcopy", f"--redefine-sym={inner}=detour", bare / "gharial.o", tmp_path / "library.o")
    (tmp_path / "detour.c").write_text(f"void {name}(void); void detour(void) {{ {name}(); }}")
    inputs = "detour.c", "library.o", bare / "gharial_kernels.o"
    run("cc", "-O2", "-fPIC", "-shared", *inputs, "-o", "libdetour.so", cwd=tmp_path)
    product = Product("detour", [tmp_path / "libdetour.so"])
    assert called_through_plt(tmp_path / "libdetour.so") == {name}
    assert bound_in_mid_call(linked(product, tmp_path / "linked")) == {name}


def test_a_product_that_wipes_too_little_is_caught(plant, tmp_path):
    build = plant(("src/base/wipe.c", "wiped_bytes(w) +", "wiped_bytes(w) / 2 +"))
    library = Product("halved", [build.make("libgharial.so")])
    findings, _ = check(library, tmp_path / "linked", ["ref"])
    assert "secrets in the stack in halved" in failures(findings)


DEEPER = "volatile uint8_t deeper[8192]; deeper[0] = 0; (void)deeper[0];"


@pytest.mark.parametrize(
    ("path", "place", "function"),
    [
        ("src/gls254/keys.c", "uint8_t x[32];\n    TARGET", "gls254_swift_decaps"),
        ("src/gls254/many/group.c", "gls254_halves digits", "gls254_swift_dh_many"),
        ("ref/sha512.c", "uint64_t v[8];", "curve1174_decaps"),
    ],
    ids=["a body", "a batch", "a twin"],
)
def test_a_frame_that_is_8_kib_deeper_stops_the_build(plant, path, place, function):
    build = plant((path, f"    {place}", f"    {DEEPER} {place}"), product="libgharial.a")
    result = attempt("make", cwd=build.root)
    assert result.returncode
    assert f"gharial_{function} on " in result.stderr
    assert not list(build.directory.glob("libgharial*"))


@pytest.mark.parametrize(
    ("fault", "builds"),
    [
        ("void missing(void); missing();", False),
        ("*(volatile int *)bottom = 0;", False),
        ('__asm__ volatile("ud2");', True),
    ],
    ids=["it does not link", "it crashes", "it is for a newer CPU"],
)
def test_only_a_build_for_another_machine_goes_unmeasured(plant, fault, builds):
    call = "call_every_function();"
    build = plant(("packaging/stack_gauge.c", call, fault + call), product="libgharial.a")
    result = attempt("make", "build/libgharial.a", cwd=build.root)
    assert (result.returncode == 0, "not measured" in result.stdout) == (builds, builds)


def outgrown(command):
    known = json.loads(C_FRAMES.read_text())["bodies"]
    return {
        name
        for name, use in frames.bodies(command).items()
        if use.bytes > known[name]["bytes"] + 256 or not use.kernels <= set(known[name]["kernels"])
    }


def test_the_measured_frames_hold_on_every_path_of_the_widest_target():
    """If not, run `make frames generate`. Another GCC may take a little of the margin."""
    assert outgrown(frames.with_each_width("gcc -O2")[-1]) == set()


def test_frames_that_have_grown_are_caught():
    assert "curve25519_keypair" in outgrown("gcc -O0 -DGHARIAL_RESIDUE_LANES=16")


@pytest.mark.parametrize("compiler", ["gcc -O0", "gcc -O2", "clang -O0", "clang -O2"])
def test_even_without_assembly_each_register_of_avx512_is_overwritten(compiler, tmp_path):
    """The function reads no input, so whatever it writes is no secret."""
    flags = ["-DGHARIAL_REF_ONLY", f"-I{ROOT}/kernels", f"-I{ROOT}/src"]
    run(*compiler.split(), *flags, "-c", ROOT / "src/os/avx512.c", "-o", tmp_path / "avx512.o")
    written = {i.op0_register for i in read_object(tmp_path / "avx512.o").instructions}
    vectors = {getattr(Register, f"XMM{number}") for number in range(16, 32)}
    assert written >= vectors | {getattr(Register, f"K{number}") for number in range(8)}
