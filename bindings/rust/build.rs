//! Compiles the library from its sources.

use std::path::Path;

const UNITS: [&str; 3] = [
    "src/whole/gharial.c",
    "kernels/whole/gharial_kernels.S",
    "bindings/common/common.c",
];
const INCLUDE_FOLDERS: [&str; 3] = ["include", "kernels", "src"];

fn main() {
    // library/ holds links into the repository, which `cargo package` turns into copies. Git makes
    // no links on Windows.
    let has_links = Path::new("library/include").is_dir();
    let root = Path::new(if has_links { "library" } else { "../.." });

    let mut build = cc::Build::new();
    assert!(
        !build.get_compiler().is_like_msvc(),
        "gharial needs GCC or clang: on Windows, take a -gnu or -gnullvm target"
    );
    // The depth to which the stack is wiped is that of an optimised build, whatever the profile.
    build
        .opt_level(2)
        .debug(false)
        .flag_if_supported("-fstack-clash-protection")
        .includes(INCLUDE_FOLDERS.map(|folder| root.join(folder)))
        .files(UNITS.map(|unit| root.join(unit)))
        .compile("gharial");

    let others = ["ref", "keyfile", "bindings/common"];
    for folder in INCLUDE_FOLDERS.iter().chain(&others) {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
    }
}
