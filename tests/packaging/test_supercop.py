import ctypes
import shutil
import subprocess
from random import Random

import pytest

from supercop_glue import export, harness
from supercop_glue.primitives import PRIMITIVES
from tests.support import spec
from tests.support.driver import ROOT, Build, Driver
from tests.support.kernel_runs import require
from tests.support.programs import TIDY, run
from tests.support.sampling import IS_THOROUGH, some
from tests.support.spec import CURVE, ELLIGATOR, T0

pytestmark = pytest.mark.slow

EVERY = {f"{p.path}/{i.name}": (p, i) for p in PRIMITIVES for i in p.implementations}


THEIRS = {"do-part": "", "crypto_dh/gls254swift/other/api.h": "theirs"}


def make_supercop(build, destination):
    command = ["make", "-C", ROOT, f"BUILD={build}", "supercop", f"DEST={destination}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture(scope="session")
def exported(once):
    """What `make supercop` writes into build/, and into a tree dest/ that others use too."""

    def export(folder):
        for name, text in (THEIRS | {"crypto_dh/gls254swift/ref/stale.c": ""}).items():
            (folder / "dest" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "dest" / name).write_text(text)
        assert make_supercop(folder / "build", folder / "dest").returncode == 0

    return once(export)


@pytest.fixture(scope="session")
def tree(exported):
    return exported / "build/supercop"


def published(folder):
    return [(folder.parent / name).read_text().strip() for name in export.CHECKSUMS]


def runs():
    """At the least, half of the primitives on some target."""
    for primitive in some(PRIMITIVES, 2):
        paths = [path for path, (its, _) in EVERY.items() if its is primitive]
        Random(paths[0]).shuffle(paths)
        yield from ((path, "gcc") for path in paths[: None if IS_THOROUGH else 1])
    yield from some(((path, "cross") for path in EVERY if path.endswith("armv8")), 8)
    yield from some(((path, "clang") for path in EVERY if path.endswith("haswell")), 5)


@pytest.mark.parametrize(("path", "compiler"), list(runs()))
def test_each_implementation_gives_the_checksums(tree, path, compiler):
    target = EVERY[path][1].target
    require(target)
    compiler = "aarch64-linux-gnu-gcc" if target == "armv8" else compiler
    # The big one takes eight times as long, and shows the same.
    sizes = ["small", *["big"] * (IS_THOROUGH and target == "haswell")]
    assert harness.checksums(tree / path, compiler, sizes) == published(tree / path)[: len(sizes)]


X25519 = """
#include "crypto_{operation}.h"
#include "randombytes.h"
typedef unsigned char u8;
int crypto_scalarmult_curve25519(u8 *, const u8 *, const u8 *);
/* libsodium does not allow the overlap that SUPERCOP demands. */
static int x25519(u8 *q, const u8 *n, const u8 *p) {{
    u8 out[32];
    int status = crypto_scalarmult_curve25519(out, n, p);
    __builtin_memcpy(q, out, sizeof out);
    return status;
}}
static const u8 base[32] = {{9}};
#ifdef TRY_DH
int crypto_dh_keypair(u8 *pk, u8 *sk) {{ randombytes(sk, 32); return x25519(pk, sk, base); }}
int crypto_dh(u8 *q, const u8 *p, const u8 *n) {{ return x25519(q, n, p); }}
#else
int crypto_scalarmult_base(u8 *q, const u8 *n) {{ return x25519(q, n, base); }}
int crypto_scalarmult(u8 *q, const u8 *n, const u8 *p) {{ return x25519(q, n, p); }}
#endif
"""
# From SUPERCOP 20260330: its published files for scalarmult, and its ref code's results for dh.
KNOWN_ANSWERS = {
    "scalarmult": [
        "a541e0997ead1f170fdfdc2bed3acf8cec8994ba57025a9cf51862afd615d53f",
        "d45bd6e4b5fd18187efb2ebf8ce3455f30933c1b4a2aefcadf4b6923b31b86a1",
    ],
    "dh": [
        "2c8a73ec86d5d4c4bc838f49cfd78c87b60b534ae6fff59ce3bea0c32cdc1450",
        "b09016b3a1371786b46a183085133338159e623c5eb9cbc5eaa4f8b62d6c5aea",
    ],
}


@pytest.mark.parametrize("operation", KNOWN_ANSWERS)
def test_the_harness_reproduces_the_checksums_of_curve25519(operation, tmp_path):
    folder = tmp_path / f"crypto_{operation}/curve25519/sodium"
    folder.mkdir(parents=True)
    sizes = ("BYTES", "SCALARBYTES", "PUBLICKEYBYTES", "SECRETKEYBYTES")
    (folder / "api.h").write_text("".join(f"#define CRYPTO_{size} 32\n" for size in sizes))
    (folder / "x25519.c").write_text(X25519.format(operation=operation))
    assert harness.checksums(folder, "gcc", libraries=["-lsodium"]) == KNOWN_ANSWERS[operation]


def with_fault(tree, tmp_path, name, old, new):
    primitive = shutil.copytree(tree / "crypto_core/gf254sqr", tmp_path / "crypto_core/gf254sqr")
    path = primitive / "ivybridge" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path.parent


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("core.c", "return 0;", "out[32] ^= 1; return 0;", "writes outside"),
        ("core.c", "return 0;", "*(unsigned char *)in ^= 1; return 0;", "writes outside"),
        ("core.c", "return 0;", "return 1;", "returns nonzero"),
        ("core.c", "return 0;", "static char n; *out ^= n++; return 0;", "not repeatable"),
        ("core.c", "(void)key;", "(void)key; *out = 0;", "overlap"),
        ("core.c", "int crypto_core(", "int stray; int crypto_core(", "outside the namespace"),
        ("core.c", "(void)key;", "(void)key; void randombytes(void); randombytes();", "not link"),
        ("core.c", "(void)constant;", "", "unused parameter"),
        ("architectures", "amd64", "x86_64", "amd64"),
        ("gf254_sqr.S", "vmovdqu ", "vmovdqa ", "ended with -11"),
        ("gf254_sqr.S", ".section .note.GNU-stack", "//", "executable stack"),
    ],
)
def test_the_harness_catches(tree, tmp_path, name, old, new, complaint):
    with pytest.raises(harness.RejectedError, match=complaint):
        harness.checksums(with_fault(tree, tmp_path, name, old, new), "gcc")


def test_a_result_that_is_not_reduced_changes_the_checksums(tree, tmp_path):
    folder = with_fault(tree, tmp_path, "core.c", "k_store(out + at, k_load(out + at));", "")
    assert set(harness.checksums(folder, "gcc")).isdisjoint(published(folder))


@pytest.mark.parametrize("scheme", ["squared", "swift"])
def test_encode_encodes_the_cleared_map_of_w(tree, tmp_path, scheme):
    folder = tree / f"crypto_encode/gls254{scheme}/ref"
    sources = [*folder.glob("*.c"), ROOT / "supercop_glue/harness/streams.c"]
    flags = [*harness.prepare(folder, tmp_path), "-O1", "-shared", "-fPIC"]
    subprocess.run(["cc", *flags, *sources, "-o", tmp_path / "encode.so"], check=True)
    encode = ctypes.CDLL(tmp_path / "encode.so")[
        f"crypto_encode_gls254{scheme}_ref_constbranchindex"
    ]
    for items in (Random(i).randbytes(64) for i in range(16)):
        encode(string := ctypes.create_string_buffer(64), items)
        point = spec.point_to_bytes(CURVE.clear(ELLIGATOR.map(T0, spec.parse(items[:32])[0])))
        assert string.raw == spec.encode(scheme, point, items[32:])


def leaving_secrets(folder, work):
    """The functions of an implementation after which the stack depends on a secret."""
    flags = [*harness.prepare(folder, work), "-O2", "-Wl,-z,now"]
    checker = ROOT / "tests/support/supercop_stack.c"
    run("cc", *flags, "-include", f"{folder.parts[-3]}.h", "-c", checker, cwd=work)
    run("cc", *flags, "supercop_stack.o", *folder.glob("*.[cS]"), cwd=work)
    return run(work / "a.out").split()


def wiping():
    """At the least, each entry point on some target. crypto_core does not wipe."""
    for entry_point in dict.fromkeys(p.entry_point for p in PRIMITIVES if p.operation != "core"):
        paths = [
            path
            for path, (p, i) in EVERY.items()
            if p.entry_point == entry_point and i.target != "armv8"
        ]
        Random(entry_point.name).shuffle(paths)
        yield pytest.param(paths, id=entry_point.stem)


@pytest.mark.parametrize("paths", list(wiping()))
def test_no_function_leaves_a_secret_on_the_stack(tree, tmp_path, paths):
    runnable = [path for path in paths if Driver(Build(), EVERY[path][1].target).can_run()]
    for path in runnable if IS_THOROUGH else runnable[:1]:
        assert leaving_secrets(tree / path, tmp_path) == [], path


def test_a_function_that_wipes_too_little_is_caught(tree, tmp_path):
    require("haswell")
    path = "crypto_dh/gls254swift/haswell"
    source = shutil.copytree(tree / path, tmp_path / path) / "dh.c"
    source.write_text(source.read_text().replace("STACK_USE(dh)", "STACK_USE(dh) / 4"))
    assert leaving_secrets(source.parent, tmp_path) == ["dh"]


def test_goal_files_promise_exactly_the_constant_time_code(tree):
    for path, (_, implementation) in EVERY.items():
        names = {file.name for file in (tree / path).iterdir()}
        assert ({"goal-constbranch", "goal-constindex"} <= names) != implementation.vartime
        verifies = path.startswith("crypto_sign")  # which has only public inputs
        assert any("vartime" in name for name in names) == (implementation.vartime or verifies)


@pytest.mark.parametrize(
    "primitive", {p.entry_point: p for p in PRIMITIVES}.values(), ids=lambda p: p.entry_point.stem
)
def test_the_glue_and_the_harness_are_tidy(tree, tmp_path, primitive):
    folder = tree / primitive.path / primitive.implementations[1].name
    sources = [folder / primitive.entry_point.name, *(ROOT / "supercop_glue/harness").glob("*.c")]
    command = [*TIDY.split(), *sources, "--", *harness.prepare(folder, tmp_path)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout


def contents(root):
    return {str(p.relative_to(root)): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def test_make_supercop_writes_the_tree_the_tarball_and_the_destination(exported, tree, tmp_path):
    subprocess.run(
        ["tar", "xzf", exported / "build/gharial-supercop.tar.gz"], cwd=tmp_path, check=True
    )
    assert contents(tmp_path) == (written := contents(tree))
    assert contents(exported / "dest") == written | {n: text.encode() for n, text in THEIRS.items()}


def test_repeats_are_links_so_that_the_submission_is_small(tree):
    files = [path for path in tree.rglob("*") if not path.is_symlink() and path.is_file()]
    texts = [text for path in files if (text := path.read_bytes())]
    assert len(set(texts)) == len(texts)
    assert sum(path.lstat().st_size for path in tree.rglob("*")) < 15_000_000


def test_each_implementation_has_the_licence_and_each_designer_a_line(tree):
    assert {(tree / path / "LICENSE").read_text() for path in EVERY} == {
        (ROOT / "LICENSE").read_text()
    }
    names = [name for path in tree.glob("*/*/designers") for name in path.read_text().splitlines()]
    assert any(name.startswith("Diego F. Aranha") for name in names)
    assert [name for name in names if "," in name or " and " in name] == []


def test_a_destination_that_is_not_supercop_is_refused(tmp_path):
    assert "not the top of a SUPERCOP tree" in make_supercop(tmp_path / "build", tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
