"""Small functions on which it is easy to be wrong. All but the last few leak, or may."""

import subprocess
import sys
from pathlib import Path

import pytest

from auditor.__main__ import main
from auditor.verdict import Status
from tests.support.driver import ROOT
from tests.support.programs import run

HEAD = """typedef unsigned char u8; typedef unsigned long u64;
static const volatile u8 T[256] = {1, 2};
#define HIDDEN(x) ({ __typeof__(x) y = (x); __asm__ volatile("" : "+r"(y) : : "memory"); y; })
"""
ARM = "aarch64-linux-gnu-gcc"
LEAK, UNDECIDED, CLEAN = Status.LEAK, Status.UNDECIDED, Status.CONSTANT_TIME
IN_TWO_GLOBALS = "u8 one[64] = {1}, two[64];\n"
WEAK_DEFAULT = "__attribute__((weak)) int g(int x) { return x; } int f(int s) { return g(s) + 1; }"
FROM_EITHER_START = (
    "u8 f(u8 *p, int skip) { u64 start = HIDDEN(skip ? 32UL : 0), left = 35 - start; u8 x = 0;"
    "for (p += start; (left = HIDDEN(left)); left--) x ^= T[*HIDDEN(p++)]; return x; }"
)

CASES = {
    "a loop from either of two starts, whose last byte is secret": (
        FROM_EITHER_START,
        "public:34+secret:30,public",
        LEAK,
    ),
    "a read from either of two globals": (
        IN_TWO_GLOBALS + "u8 f(u8 s, int flag, unsigned i) { two[0] = s; HIDDEN(0);"
        "return T[(flag ? one : two)[i]]; }",
        "secret,public,public",
        UNDECIDED,
    ),
    "a write to either of two globals": (
        IN_TWO_GLOBALS + "u8 f(u8 s, int flag, unsigned i) { (flag ? one : two)[i] = s; HIDDEN(0);"
        "return T[two[0]]; }",
        "secret,public,public",
        UNDECIDED,
    ),
    "an address from before a global": (
        IN_TWO_GLOBALS + "u8 f(u8 s, unsigned i) { two[0] = s; return T[HIDDEN(&two[0] - 1)[i]]; }",
        "secret,public",
        UNDECIDED,
    ),
    "a read past a buffer": (
        "u8 f(u8 *p, u64 i) { return T[p[i]]; }",
        "public:8,public",
        UNDECIDED,
    ),
    "a read through a masked distance": (
        "u8 f(u8 *a, u8 *b, u64 m) { return T[*(u8 *)((u64)a + (((u64)b - (u64)a) & -m))]; }",
        "public:8,secret:8,public=0..1",
        UNDECIDED,
    ),
    "a write through a scaled distance": (
        "u8 f(u64 *a, u64 *b, u8 s) { a[HIDDEN(b - a)] = s; HIDDEN(0); return T[*(u8 *)b]; }",
        "out:8,public:8,secret",
        UNDECIDED,
    ),
    "a division of a missing argument": (
        "u64 f(u64 a, u64 s) { return s / a; }",
        "public",
        UNDECIDED,
    ),
    "a missing argument on one path": (
        "u64 f(u64 a, u64 s) { return T[(u8)HIDDEN(a ? s : 3)]; }",
        "public",
        UNDECIDED,
    ),
    "a write past a buffer": (
        "void f(u8 *p, u64 i, u8 s) { p[i] = s; }",
        "out:8,public=0..8,secret",
        UNDECIDED,
    ),
    "a copy past a buffer": (
        "void *memcpy(void *, void *, u64); void f(u8 *p, u8 *s, u64 n) { memcpy(p, s, n); }",
        "out:8,secret:64,public",
        UNDECIDED,
    ),
    "a write over the return address": (
        "void f(u64 i, u8 s) { volatile u8 v[8]; v[i & 63] = s; }",
        "public,secret",
        UNDECIDED,
    ),
    "memory that only one path writes": (
        "u8 f(u8 *p, int flag) { if (flag) *p = 1; HIDDEN(0); return T[*p]; }",
        "out:1,public",
        UNDECIDED,
    ),
    "the alignment of the stack": (
        "u8 f(u8 s) { u8 v[1]; return ((u64)HIDDEN(&v[0]) & 48) == 16 ? T[s] : 0; }",
        "secret",
        LEAK,
    ),
    "the other alignment of the stack": (
        "u8 f(u8 s) { u8 v[1]; return ((u64)HIDDEN(&v[0]) & 48) == 32 ? T[s] : 0; }",
        "secret",
        LEAK,
    ),
    "one length of many": (
        "u8 f(u8 s, u64 n) { return HIDDEN(n) == 2731 ? T[s] : 0; }",
        "secret,public=0..4096",
        LEAK,
    ),
    "one case of a jump table": (
        "u8 f(u8 s, u8 *p) { switch (*p) { case 0: return T[1]; case 1: return T[7] + s; case 2: "
        "return T[s]; case 3: return T[2] * 3; case 4: return T[9] ^ s;"
        "case 5: return s / 9; } return 0; }",
        "secret,public:1",
        LEAK,
    ),
    "a weak reference": (
        "extern int w __attribute__((weak)); u8 f(u8 s) { return &w ? s : T[s]; }",
        "secret",
        LEAK,
    ),
    "a weak definition": (WEAK_DEFAULT, "secret", UNDECIDED),
    "a file's own memset": (
        "__attribute__((noipa)) void *memset(void *p, int c, u64 n) {"
        "*(u8 *)p = T[(u8)c]; return p; }"
        "void f(u8 *p, int s, u64 n) { memset(p, s, n); }",
        "out:8,secret,public=8",
        LEAK,
    ),
    "the alignment of a global": (
        "u8 g[9] __attribute__((aligned(1)));"
        "u8 f(u8 s) { return (u64)HIDDEN(&g[0]) & 7 ? T[s] : 0; }",
        "secret",
        LEAK,
    ),
    "a tag that the secret can reach": (
        "u8 f(u8 s) { return HIDDEN((u8)(s & 3)) == 2 ? T[0] : 0; }",
        "secret",
        LEAK,
    ),
    "a tag beside a secret bit": (
        "u8 f(u8 s) { return HIDDEN((u8)(s & 1)) == 2 ? T[0] : 0; }",
        "secret",
        CLEAN,
    ),
    "a public count of bits": (
        "u64 f(u64 s, u64 n) { return s + __builtin_popcountl(n); }",
        "secret,public",
        CLEAN,
    ),
    "the rest of an array, filled by rejection": (
        "__attribute__((noipa)) unsigned take(short *to, unsigned room, u8 *from) { unsigned n = 0;"
        "for (int i = 0; i < 64 && n < room; i++) if (from[i] < 99) to[n++] = from[i]; return n; }"
        "void f(u8 *p) { short v[48]; unsigned n = take(v, 48, p);"
        "while (n < 48) n += take(v + n, 48 - n, p); }",
        "public:64",
        CLEAN,
    ),
    "whole blocks and a remainder": (
        "void f(volatile u8 *p, u8 s, u64 n) { for (u64 i = HIDDEN(n / 16); i--; p += 16)"
        "p[15] = s; for (u64 i = 0; i < n % 16; i++) p[i] = s; }",
        "out:256,secret,public=0..256",
        CLEAN,
    ),
    "loops like a transform's": (
        "void f(short *out, short *s) { short v[512]; __builtin_memcpy(v, s, sizeof v);"
        "for (int gap = 2; gap <= 64; gap *= 2) for (int at = 0, i; at < 128; at = i + gap)"
        "for (i = at; i < at + gap; i++) { v[i] += v[i + gap]; v[i + gap] -= v[i] * 3; }"
        "*out = v[0]; }",
        "out:2,secret:1024",
        CLEAN,
    ),
    "a loop from either of two starts, which stops before the secret": (
        FROM_EITHER_START,
        "public:35+secret:29,public",
        CLEAN,
    ),
}


def status(folder, text, arguments, compiler="cc", *flags, suffix=".c"):
    source = (folder / "f").with_suffix(suffix)
    source.write_text(HEAD + text if suffix == ".c" else f".globl f\nf: {text}\n")
    run(compiler, "-Os", "-fno-builtin", *(flags or ["-c"]), source, "-o", folder / "f.o")
    return main([str(folder / "f.o"), "--function=f", f"--args={arguments}"])


@pytest.mark.parametrize("compiler", ["cc", ARM])
@pytest.mark.parametrize("name", CASES)
def test_it_gets_its_verdict(name, compiler, tmp_path):
    text, arguments, wanted = CASES[name]
    assert status(tmp_path, text, arguments, compiler) == wanted


@pytest.mark.parametrize(("compiler", "wanted"), [("cc", CLEAN), (ARM, LEAK)])
def test_a_secret_fill_never_passes_in_silence(compiler, wanted, tmp_path, capsys):
    text = "void *memset(void *, int, u64); void f(u8 *p, int s) { memset(p, s, 64); }"
    assert status(tmp_path, text, "out:64,secret", compiler) == wanted
    assert "memset" in capsys.readouterr().out


@pytest.mark.parametrize(("old", "new", "wanted"), [("s", "T[s]", LEAK), ("T[s]", "s", CLEAN)])
def test_the_version_that_callers_get_is_audited(old, new, wanted, tmp_path):
    text = f"u8 old(u8 s) {{ return {old}; }} u8 new(u8 s) {{ return {new}; }}\n"
    text += '__asm__(".symver old, f@V1\\n.symver new, f@@V2");'
    (tmp_path / "map").write_text("V1 { global: f; local: *; }; V2 { global: f; } V1;")
    shared = "-shared", "-fPIC", "-s", f"-Wl,--version-script={tmp_path}/map"
    assert status(tmp_path, text, "secret", "cc", *shared) == wanted
    assert status(tmp_path, text, "secret") == wanted


@pytest.mark.parametrize(
    ("text", "compiler", "wanted"),
    [
        ("mov %rsi, %rdi; inc %rdi; mov $7, %ecx; rep movsb; ret", "cc", UNDECIDED),
        ("and $1, %edi; cmp $2, %edi; jp 1f; nop; 1: ret", "cc", LEAK),
        (
            "push %rbx; mov %rdi, %rbx; call 1f; pop %rbx; ret; 1: mov (%rsi,%rbx), %al; ret",
            "cc",
            LEAK,
        ),
        ("cmp $1, %rdi; call 1f; ret; 1: jc 2f; nop; 2: ret", "cc", LEAK),
        (
            "push %rbx; mov %rsi, %rbx; call 1f; mov (%rbx), %al; pop %rbx; ret;"
            "1: add %rdi, %rbx; ret",
            "cc",
            LEAK,
        ),
        ("bsr %rdi, %rax; ret", "cc", CLEAN),
        ("cmp x0, 0; fcsel d0, d1, d2, eq; ret", ARM, CLEAN),
        ("cmp x0, 0; fcsel d0, d1, d2, eq; fmov x0, d0; cbz x0, 1f; nop; 1: ret", ARM, LEAK),
    ],
)
def test_an_instruction_gets_its_verdict(text, compiler, wanted, tmp_path):
    assert status(tmp_path, text, "secret,secret:8", compiler, suffix=".s") == wanted


def test_a_verdict_that_cannot_be_written_is_no_verdict(tmp_path):
    assert status(tmp_path, "u8 f(u8 s) { return s; }", "secret") == CLEAN
    command = sys.executable, "-m", "auditor", tmp_path / "f.o", "--function=f", "--args=secret"
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, cwd=ROOT, check=False)
    assert (done.returncode, b"Traceback" in done.stderr) == (Status.WRONG_CALL, False)
