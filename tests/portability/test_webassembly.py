"""`ref` in WebAssembly, with no libc: the C under wasmtime, and the crate under Node."""

import os
from random import Random

import pytest
import wasmtime

from auditor.dynamic.calls import Call, Output, Secret
from tests.support import frozen
from tests.support.codes import NO_RANDOMNESS
from tests.support.driver import ROOT, Result
from tests.support.functions import FUNCTIONS, without
from tests.support.programs import needed, run
from tests.support.samples import public_call

FLAGS = "--target=wasm32 -ffreestanding -nostdlib -mbulk-memory -O2 -Wall -Wextra -Werror"
UNDER_NODE = """
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";
const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, preopens: { "/": "/" } });
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), wasi.getImportObject());
process.exitCode = wasi.start(instance);
"""


class Module:
    """It takes calls as the driver does. It is given no import, so it may need none."""

    target = "ref"

    def __init__(self, path):
        self._store = wasmtime.Store()
        module = wasmtime.Module.from_file(self._store.engine, path)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = self._exports["memory"]
        self._free = self._memory.grow(self._store, 1) << 16

    def _run(self, call):
        values, outputs, at = [], [], self._free
        for argument in (x.value if isinstance(x, Secret) else x for x in call.arguments):
            if isinstance(argument, Output):
                outputs.append((at, at + argument.size))
                argument = argument.initial or b"\xa5" * argument.size
            values.append(argument if isinstance(argument, int) else at)
            if isinstance(argument, bytes):
                at += self._memory.write(self._store, argument, at)
        status = self._exports[call.symbol](self._store, *values)
        return Result(status or 0, 0, [bytes(self._memory.read(self._store, *x)) for x in outputs])

    def run(self, calls):
        return list(map(self._run, calls))


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wasm")
    run("make", f"BUILD={folder}", "amalgamation", cwd=ROOT)
    source, linking = folder / "amalgamation/gharial.c", "-Wl,--no-entry,--export-all"
    run("clang", *FLAGS.split(), linking, source, "-o", folder / "gharial.wasm")
    return Module(folder / "gharial.wasm")


def test_every_vector_passes(module):
    assert frozen.failures(module) == []


def test_without_a_seed_there_is_no_key(module):
    keypair = FUNCTIONS["swift_keypair"]
    (result,) = module.run([without(keypair, public_call(keypair, Random(0)), {"seed"})])
    assert (result.status, any(b"".join(result.outputs))) == (NO_RANDOMNESS, False)


@pytest.fixture(scope="module")
def cargo(tmp_path_factory):
    needed("rustup"), needed("node")
    run("rustup", "target", "add", "wasm32-unknown-unknown", "wasm32-wasip1")
    folder = tmp_path_factory.mktemp("crate")
    (folder / "run.mjs").write_text(UNDER_NODE)
    settings = os.environ | {
        "CARGO_TARGET_DIR": str(folder),
        "CARGO_TARGET_WASM32_WASIP1_RUNNER": f"node --no-warnings {folder}/run.mjs",
    }
    return lambda *words: run("cargo", "--quiet", *words, cwd=ROOT / "bindings/rust", env=settings)


def test_the_crate_passes_its_vectors_and_shakes_hands_under_wasi(cargo):
    assert "every_vector_passes ... ok" in cargo(
        "test", "--target=wasm32-wasip1", "--lib", "--", "--format=pretty"
    )
    printed = cargo("run", "--target=wasm32-wasip1", "--example=handshake")
    assert printed.endswith("both sides agree, on the target ref\n")


def test_the_crate_needs_no_import_in_a_browser(cargo, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "Cargo.toml").write_text(
        '[package]\nname = "page"\nedition = "2021"\n[lib]\ncrate-type = ["cdylib"]\n'
        f'[dependencies]\ngharial.path = "{ROOT}/bindings/rust"\n'
    )
    (tmp_path / "src/lib.rs").write_text("""#[no_mangle] extern "C" fn agrees() -> bool {
        type Key = gharial::PrivateKey<gharial::Swift>;
        let key = Key::from_key_file(&*Key::from_seed(&[1; 32]).unwrap().to_key_file()).unwrap();
        let (reply, theirs) = key.public_key().encaps_from_seed(&[2; 32]).unwrap();
        key.decaps(&reply).unwrap() == theirs && Key::random().is_err()
    }""")
    target = "wasm32-unknown-unknown"
    cargo(
        "build",
        f"--manifest-path={tmp_path}/Cargo.toml",
        f"--target={target}",
        f"--target-dir={tmp_path}",
    )
    assert Module(tmp_path / target / "debug/page.wasm").run([Call("agrees", [])])[0].status == 1
