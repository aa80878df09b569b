"""Random functions f(out, secret, public, n), in C and in assembly. None leaves its objects."""

ARGUMENTS = "out:32,secret:32,public:32,public=0..7"
C_HEAD = """typedef unsigned char u8; typedef unsigned long u64;
static const u8 T[256] = {3, 1, 4, 1, 5, 9, 2, 6};
#define HIDDEN(x) ({ u64 y = (x); __asm__ volatile("" : "+r"(y) : : "memory"); y; })
"""
_TYPES = ("u8", "signed char", "unsigned short", "int", "unsigned", "long")


def in_c(name, rng):
    """s0 and s1 start as secrets, and p0 to p2 as public. Some statements mix them up."""

    def variable(leaning="p"):
        kind = leaning if rng.random() < 0.9 else rng.choice("sp")
        return f"{kind}{rng.randrange(2 + (kind == 'p'))}"

    def place():
        array = rng.choice(["local", f"{name}_global", "pointer"])
        return f"{array}[{expression('p', 1)} & {rng.choice([1, 7, 15])}]"

    def expression(leaning, depth=2):
        if not depth:
            return rng.choice([variable(leaning), variable(leaning), f"{rng.randrange(20)}UL"])
        a, b = expression(leaning, depth - 1), expression(rng.choice([leaning, "p"]), depth - 1)
        return rng.choice(
            [
                *(f"({a} {sign} {b})" for sign in rng.sample("+-*&|^", 3)),
                f"({a} {rng.choice(['<<', '>>'])} ({b} & 63))",
                f"(u64)({rng.choice(_TYPES)}){a}",
                f"(u64)({a} {rng.choice(['<', '==', '>='])} {b})",
                f"HIDDEN({a} & {rng.choice([1, 3, 255])})",
                f"({expression('p', 0)} & 1 ? {a} : {b})",
                f"(u64)T[{expression('p', 0)} & 255]",
                f"(u64){place()}" if depth > 1 else a,
            ]
        )

    def statement(depth):
        kind, counter = rng.choice("sp"), f"i{depth}"
        simple = [
            lambda: f"{variable(kind)} = {expression(kind)};",
            lambda: f"{variable(kind)} = {expression(kind)};",
            lambda: f"{place()} = {expression(kind, 1)};",
            lambda: f"pointer = {expression('p', 0)} & 1 ? local : {name}_global;",
            lambda: f"{variable(kind)} = {name}_helper(pointer, {variable(kind)}, {variable()});",
            lambda: (
                f"p0 = {name}_filler({rng.choice(['local', 'local + n'])}, {variable(kind)}, n);"
            ),
            lambda: f"__builtin_memcpy(local + {rng.randrange(9)}, {rng.choice(['s', 'p'])}, 8);",
        ]
        nested = [
            lambda: f"if ({expression('p', 1)} & 2) {{ {block(depth - 1)} }} else {{ {block(0)} }}",
            lambda: f"if (HIDDEN({variable('s')} & 1) == {rng.randrange(1, 4)}) out[1] = T[n];",
            lambda: (
                f"for (u64 {counter} = {rng.choice(['n + 8', '15', '12'])}; {counter}; "
                f"{counter}--) {{ pointer[{counter}] = {counter} == {rng.randrange(1, 13)} ? "
                f"{variable(kind)} : p1; {block(0)} }}"
            ),
            lambda: (
                f"if ((p1 = {variable()} & 7) < 6 && {variable()} > {rng.randrange(9)}) "
                f"for (u64 {counter} = 0; {counter} < {rng.randrange(6, 11)} - p1 % 8 % 6; "
                f"{counter}++) (pointer + p1 % 8 % 6)[{counter}] = {variable(kind)};"
            ),
            lambda: (
                f"for (u64 {counter} = 0; {counter} < {rng.choice(['n', '3', '9'])}; {counter}++) "
                f"{{ p2 += {counter}; {block(depth - 1)} }}"
            ),
        ]
        return rng.choice(simple + nested * bool(depth))()

    def block(depth):
        return " ".join(statement(depth) for _ in range(rng.randrange(1, 3 + depth)))

    mixing = rng.choice(["x + y", "x", "y", "x ^ at[y & 15]", "T[y & 255]", "y > 3 ? x : at[2]"])
    return f"""u8 {name}_global[16];
__attribute__((noinline)) static u64 {name}_helper(u8 *at, u64 x, u64 y) {{
    u64 result = {mixing};
    at[{rng.choice(["y & 15", "1", "9"])}] = {rng.choice(["x", "y", "at[1]"])};
    return result;
}}
__attribute__((noinline)) static u64 {name}_filler(u8 *at, u64 x, u64 count) {{
    u64 last = 0;
    for (u8 *end = at + count; at != end; at++) last = *at, *at = x;
    return last;
}}
void {name}(volatile u8 *out, const u8 *s, const u8 *p, u64 n) {{
    u8 local[16], *pointer = local;
    __builtin_memcpy(local, p + 8, 16);
    u64 s0 = *(const u64 *)s, s1 = s[8], p0 = *(const u64 *)p, p1 = n, p2 = 0;
    {block(2)} {block(1)}
    out[0] = s0 + s1 + p0 + p1 + p2 + local[n];
}}
"""


_X86_REGISTERS = [
    ("rax", "eax", "al"),
    ("rcx", "ecx", "cl"),
    *((f"r{n}", f"r{n}d", f"r{n}b") for n in (8, 9, 10)),
]
_X86_CONDITIONS = ("e", "ne", "b", "be", "a", "l", "ge", "le", "s", "o", "p")


def _x86_step(rng):
    width, condition = rng.randrange(3), rng.choice(_X86_CONDITIONS)
    (a64, a32, a8), (b64, b32, b8) = pair = rng.choices(_X86_REGISTERS, k=2)
    a, b, number, slot = pair[0][width], pair[1][width], rng.randrange(9), rng.randrange(17)
    two = rng.choice(["mov", "add", "sub", "and", "or", "xor", "adc", "sbb", "cmp", "test", "xchg"])
    return rng.choice(
        [
            *[f"{two} {a}, {b}"] * 3,
            *[f"{two.replace('xchg', 'and')} {a}, {number}"] * 3,
            f"{rng.choice(['shl', 'shr', 'sar', 'ror', 'rol'])} {a}, {rng.choice([number, 'cl'])}",
            f"{rng.choice(['neg', 'not', 'inc', 'dec'])} {a}",
            f"{rng.choice(['movzx', 'movsx'])} {a32}, {b8}",
            f"imul {a64}, {b64}",
            f"lea {a64}, [rsp + {slot}]\nsub {a32}, esp",
            f"lea {a32}, [{b64} + 2*{a64} + {number}]",
            f"set{condition} {a8}",
            f"cmov{condition} {a32}, {b32}",
            f"mov [rsp + {slot}], {a}",
            f"mov {a}, [rsp + {slot}]",
            f"movq xmm0, {a64}\npshufd xmm0, xmm0, {rng.randrange(256)}\nmovq {b64}, xmm0",
            f"and {b32}, 15\nmov {a}, [rsp + {b64}]",
            f"and {b32}, 15\nmov [rsp + {b64}], {a}",
            *[f"j{condition} 1f\nmov {a}, {b}\n1:"] * 2,
            f"cmp {a}, {number}\nj{condition} 1f\ninc {b}\n1:",
        ]
    )


def in_x86(name, rng):
    start = """sub rsp, 24
        movups xmm0, [rdx]
        movups [rsp], xmm0
        mov rax, [rsi + 8]
        mov [rsp + 16], rax
        mov rax, [rsi]
        mov r8, [rdx]
        movzx r9d, byte ptr [rsi + 16]
        xor r10d, r10d"""
    steps = "\n".join(_x86_step(rng) for _ in range(rng.randrange(4, 14)))
    loop = (
        f"mov r11d, {rng.choice([3, 12])}\n2:\n{steps}\ndec r11\njnz 2b"
        if rng.random() < 0.3
        else steps
    )
    return f".intel_syntax noprefix\n.globl {name}\n{name}:\n{start}\n{loop}\nadd rsp, 24\nret\n"


_ARM_CONDITIONS = ("eq", "ne", "lo", "hs", "ls", "hi", "lt", "ge", "le", "gt", "mi", "vs")


def _arm_step(rng):
    width, condition, number = rng.choice("xw"), rng.choice(_ARM_CONDITIONS), rng.randrange(1, 9)
    i, j, k = rng.choices(range(3, 8), k=3)
    a, b, c, slot = f"{width}{i}", f"{width}{j}", f"{width}{k}", rng.randrange(17)
    three = rng.choice(["add", "adds", "subs", "ands", "orr", "eor", "bic", "adcs", "sbcs", "mul"])
    return rng.choice(
        [
            *[f"{three} {a}, {b}, {c}"] * 3,
            f"{rng.choice(['lsl', 'lsr', 'asr', 'ror'])} {a}, {b}, {rng.choice([number, c])}",
            *[f"{rng.choice(['and', 'ands', 'orr'])} {a}, {b}, {rng.choice([1, 3, 15])}"] * 2,
            f"{rng.choice(['cmp', 'cmn'])} {a}, {rng.choice([number, b])}",
            f"ccmp {a}, {b}, {rng.randrange(16)}, {condition}",
            f"{rng.choice(['csel', 'csinc', 'csinv', 'csneg'])} {a}, {b}, {c}, {condition}",
            f"cset {a}, {condition}",
            f"{rng.choice(['ubfx', 'sbfx', 'bfi', 'bfxil'])} {a}, {b}, {number}, {slot + 1}",
            f"movk {a}, {number}, lsl 16",
            f"stur {a}, [sp, {slot}]",
            f"ldur{rng.choice(['', 'b', 'sh'])} w{i}, [sp, {slot}]",
            f"dup v0.4s, w{i}\nmov v0.h[1], w{j}\numov x{k}, v0.d[0]",
            f"and w{j}, w{j}, 15\nldr {a}, [sp, x{j}]",
            f"and w{j}, w{j}, 15\nstr {a}, [sp, x{j}]",
            *[f"b.{condition} 1f\nmov {a}, {b}\n1:"] * 2,
            f"{rng.choice([f'cbz {a}', f'tbnz {a}, {number}'])}, 1f\nadd {b}, {b}, 1\n1:",
        ]
    )


def in_aarch64(name, rng):
    start = """sub sp, sp, 32
        ldp x4, x5, [x2]
        stp x4, x5, [sp]
        ldp x5, x6, [x1]
        str x6, [sp, 16]
        ldrb w6, [x1, 16]
        subs x7, x3, 2"""
    steps = "\n".join(_arm_step(rng) for _ in range(rng.randrange(4, 14)))
    loop = (
        f"mov x9, {rng.choice([3, 12])}\n2:\n{steps}\nsub x9, x9, 1\ncbnz x9, 2b"
        if rng.random() < 0.3
        else steps
    )
    return f".globl {name}\n{name}:\n{start}\n{loop}\nadd sp, sp, 32\nret\n"
