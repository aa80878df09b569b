import pytest

from auditor.__main__ import main
from tests.support.programs import run

LIBRARY = """#include <stddef.h>
#include <valgrind/memcheck.h>
typedef unsigned char u8;
static const volatile u8 T[256] = {1, 2};
struct context { size_t used; u8 block[16]; const u8 *key; u8 (*step)(u8); };
u8 master[16];
void *malloc(size_t);
void fill(u8 *, size_t), complain(const char *);

u8 look_up(u8 x) { return T[x]; }
u8 invert(u8 x) { return ~x; }
u8 by_middle(const u8 *key) { return look_up(key[4]); }
u8 by_both(const u8 *key) { return by_middle(key) + look_up(key[0]); }
u8 if_tagged(const u8 *key) { return key[0] == 0xa7 && key[1] == 1 ? T[key[2]] : 0; }
u8 by_master(void) { return T[master[3]]; }
void start(struct context *c, const u8 *key) { c->used = 3, c->key = key, c->step = invert; }
struct context *create(const u8 *key) { struct context *c = malloc(40); start(c, key); return c; }
void absorb(struct context *c) { c->block[c->used] = c->step(*c->key); }
u8 by_noise(size_t n) { u8 noise[8]; fill(noise, n); return T[noise[0]]; }
u8 checked(const u8 *key, int bad) { if (bad) { complain("bad"); return T[*key]; } return 0; }
u8 declassified(u8 *key) { VALGRIND_MAKE_MEM_DEFINED(key, 1); return T[key[0]]; }
u8 half_declassified(u8 *key) { VALGRIND_MAKE_MEM_DEFINED(key, 1); return T[key[1]]; }
u8 classified(u8 *text) { VALGRIND_MAKE_MEM_UNDEFINED(text, 1); return T[text[0]]; }
u8 other_request(u8 *text) { VALGRIND_MALLOCLIKE_BLOCK(text, 1, 0, 0); return 0; }
void scatter(u8 *out, u8 secret) { out[secret] = 1; }
unsigned long endless(unsigned long x) { while (x != 1) x = x % 2 ? 3 * x + 1 : x / 2; return x; }
u8 in_cxx(u8) __asm__("_ZN5tools4peekEh"), in_rust(u8) __asm__("_RNvC5tools4poke");
u8 in_cxx(u8 x) { return T[x]; }
u8 in_rust(u8 x) { return in_cxx(x) + 1; }
"""


@pytest.fixture(scope="session", params=["cc", "aarch64-linux-gnu-gcc"])
def sample_library(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    (folder / "library.c").write_text(LIBRARY)
    flags = "-g", "-O1", "-fno-inline", "-fno-builtin", "-idirafter", "/usr/include"
    run(request.param, *flags, "-c", "library.c", cwd=folder)
    return folder / "library.o"


@pytest.fixture
def gharial_audit(capsys):
    def status_and_text(*words):
        return main(list(map(str, words))), "".join(capsys.readouterr())

    return status_and_text
