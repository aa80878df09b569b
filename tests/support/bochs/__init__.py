"""The library inside Bochs, which emulates the AVX-512, VPCLMULQDQ and GFNI that QEMU lacks."""

import re
import struct
import subprocess
from pathlib import Path

from auditor.dynamic.calls import Call, Output, Secret
from tests.support.driver import ROOT, TARGETS, Build, Result, kernels_of, lender, owner
from tests.support.programs import run

HERE = Path(__file__).parent
PROGRAM, CALLS = 1 << 20, 4 << 20
SECTOR, CYLINDER = 512, 512 * 63 * 16
CALL = struct.Struct("<19Q")
CONFIGURATION = """
megs: 64
cpu: model=tigerlake, reset_on_triple_fault=0
display_library: term
port_e9_hack: enabled=1
ata0-master: type=disk, path=disk.img, mode=flat
boot: disk
speaker: enabled=0
sound: driver=dummy
log: bochs.log
panic: action=fatal
"""
LAYOUT = f"""
calls = {CALLS};
SECTIONS {{
    . = {PROGRAM};
    .all : {{ *(.text.start) *(.text*) *(.rodata*) *(.got*) *(.data*) *(.bss*) }}
    /DISCARD/ : {{ *(.note*) *(.eh_frame) }}
}}
"""
PROBES = """
global probe_gfni, probe_adox
section .text
probe_gfni:
    vpxor xmm0, xmm0, xmm0
    vgf2p8affineqb xmm0, xmm0, xmm0, 0
    vmovd eax, xmm0
    ret
probe_adox:
    xor eax, eax
    mov rcx, 1 << 62
    adox rcx, rcx
    adox rax, rax
    ret
"""


class Bochs:
    """Has the `run` of a Driver. Unless `target` is forced, dispatch must pick it in there, and
    lone calls then go to a narrower one, as on any Intel core with AVX-512. `sources` are further
    kernels."""

    def __init__(self, folder, build=None, target="icelake", xcr0=0xE7, forced=True, sources=()):
        self.folder, self.target, self.xcr0 = folder, target, xcr0
        self.wanted = target if forced else ""
        build = build or Build()
        build.make("driver")
        (folder / "bochsrc").write_text(CONFIGURATION)
        (folder / "continue").write_text("continue\nquit\n")
        parts = (f"{start}/*" for start in ("src", "kernels", *TARGETS))
        built = (path for part in parts for path in build.objects(part))
        objects = {path: path for path in built if not re.search("-(audit|cli)-", path.name)}
        self.probe = self._assemble("probes", PROBES)
        self._link(objects.values())

        # Bochs 2.7 complements the result of gf2p8affineqb, so its copy complements it back. Its
        # adox takes the signed overflow for the carry, so haswell's kernels stand in for those.
        probes = [Call("probe_adox", [])]
        if target == "icelake":
            probes.append(Call("probe_gfni", []))
        self.faults = {
            c.symbol[6:] for c, r in zip(probes, self.run(probes), strict=True) if r.status
        }
        in_use = {
            (whose(t, name), name)
            for whose in (owner, lender)
            for t in (target, "skylake")
            for name in kernels_of(t)
        }
        for row, name in in_use:
            source = build.root / "kernels" / row / f"{name}.S"
            text = original = source.read_text()
            if "adox" in self.faults and " adox " in text:
                text = (source.parent.parent / "haswell" / source.name).read_text()
                text = text.replace("_haswell_", f"_{row}_")
            if (text := self._mended(text)) != original:
                objects[build.kernel_object(row, name)] = self._assemble_kernel(
                    f"{row}_{name}", text
                )
        more = (self._assemble_kernel(p.stem, self._mended(p.read_text())) for p in sources)
        self._link([*objects.values(), *more])

    def _mended(self, text):
        flipped = "255" if "gfni" in self.faults else "0"
        return re.sub(r"(vgf2p8affineqb .*, )0\b", rf"\g<1>{flipped}", text)

    def _tool(self, *command):
        return run(*command, cwd=self.folder)

    def _assemble(self, name, text):
        (self.folder / f"{name}.asm").write_text(text)
        self._tool("nasm", "-f", "elf64", f"{name}.asm")
        return self.folder / f"{name}.o"

    def _assemble_kernel(self, name, text):
        (self.folder / f"{name}.S").write_text(text)
        self._tool("cc", "-DGHARIAL_IN_LIBRARY=1", "-c", f"{name}.S")
        return self.folder / f"{name}.o"

    def _link(self, objects):
        (self.folder / "layout").write_text(LAYOUT)
        flags = ["-O1", "-ffreestanding", "-fno-pie", f"-I{ROOT}/include"]
        self._tool("cc", *flags, f'-DWANTED_TARGET="{self.wanted}"', "-c", HERE / "guest.c")
        flags = ["-T", "layout", "-z", "noexecstack", "--no-warn-rwx-segments"]
        # No call in there lacks a seed.
        for unused in ("getrandom", "__errno_location", "__stack_chk_fail"):
            flags.append(f"--defsym={unused}=0")
        self._tool("ld", *flags, "guest.o", self.probe, *objects, "-o", "guest")
        self._tool("objcopy", "-O", "binary", "guest", "guest.bin")
        rows = map(str.split, self._tool("nm", "--extern-only", "guest").splitlines())
        self.addresses = {name: int(address, 16) for address, _, name in rows}

    def _layout(self, calls):
        table, buffers = b"", b""
        for call in calls:
            arguments, outputs, lengths = [0] * 6, [0] * 6, [0] * 6
            for i, given in enumerate(call.arguments):
                argument = given.value if isinstance(given, Secret) else given
                address = CALLS + CALL.size * (len(calls) + 1) + len(buffers)
                arguments[i] = argument if isinstance(argument, int) else address
                if isinstance(argument, Output):
                    outputs[i], lengths[i] = address, argument.size
                    buffers += argument.initial or b"\xa5" * argument.size
                elif isinstance(argument, bytes):
                    buffers += argument
            table += CALL.pack(self.addresses[call.symbol], *arguments, *outputs, *lengths)
        return table + bytes(CALL.size) + buffers

    def run(self, calls):
        program = (self.folder / "guest.bin").read_bytes().ljust(CALLS - PROGRAM, b"\0")
        assert len(program) == CALLS - PROGRAM, "the library has outgrown its place"
        program += self._layout(calls)
        settings = [f"-DXCR0={self.xcr0}", f"-DSECTORS={len(program) // SECTOR + 1}"]
        self._tool("nasm", *settings, HERE / "boot.asm", "-o", "boot.bin")
        disk = (self.folder / "boot.bin").read_bytes() + program
        (self.folder / "disk.img").write_bytes(
            disk.ljust((len(disk) // CYLINDER + 2) * CYLINDER, b"\0")
        )
        # Its exit status is 1 even on success, so only what it prints counts.
        command = ["bochs", "-q", "-f", "bochsrc", "-rc", "continue"]
        printed = subprocess.run(
            command,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=300,
            check=False,
            env={"PATH": "/usr/bin:/bin", "TERM": "dumb"},
        )
        target, *lines = re.findall(r"^@(.*)", printed.stdout.decode("latin-1"), re.MULTILINE) or [
            printed.stderr
        ]
        assert (target, len(lines)) == (self.target, len(calls)), (target, len(lines))
        answers = ([bytes.fromhex(word) for word in line.split()] for line in lines)
        return [
            Result(int.from_bytes(status, "little", signed=True), 0, outputs)
            for status, *outputs in answers
        ]
