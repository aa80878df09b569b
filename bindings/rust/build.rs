//! Compiles the library from its sources, under names that no other release of it has.

use std::path::Path;
use std::{env, fs, io};

const UNITS: [&str; 3] = [
    "src/whole/gharial.c",
    "kernels/whole/gharial_kernels.S",
    "bindings/common/common.c",
];
const INCLUDE_FOLDERS: [&str; 3] = ["include", "kernels", "src"];
const OTHER_FOLDERS: [&str; 3] = ["ref", "keyfile", "bindings/common"];

/// Every symbol of the library starts with `gharial_`, and no included file's name does.
fn copy_renamed(from: &Path, to: &Path, prefix: &str) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let path = entry?.path();
        let copy = to.join(path.strip_prefix(from).expect("it is in that folder"));
        if path.is_dir() {
            copy_renamed(&path, &copy, prefix)?;
        } else if matches!(
            path.extension().and_then(|x| x.to_str()),
            Some("c" | "h" | "S")
        ) {
            let text = fs::read_to_string(&path)?;
            fs::write(copy, text.replace("gharial_", &format!("{prefix}gharial_")))?;
        }
    }
    Ok(())
}

/// Rust's linker may not read this compiler's bitcode. `cc` puts the environment's flags after any
/// that it is given here, so only they can have the last word.
fn forbid_lto() {
    for (name, mut flags) in env::vars_os() {
        let is_for_c = name.to_str().is_some_and(|name| name.contains("CFLAGS"));
        if is_for_c && flags.to_string_lossy().contains("-flto") {
            flags.push(" -fno-lto");
            // SAFETY: No other thread has started yet.
            unsafe { env::set_var(name, flags) };
        }
    }
}

fn main() -> io::Result<()> {
    // library/ holds links into the repository, which `cargo package` turns into copies. Git makes
    // no links on Windows.
    let has_links = Path::new("library/include").is_dir();
    let root = Path::new(if has_links { "library" } else { "../.." });
    let setting = |name| env::var(name).expect("cargo sets it");
    let copy = Path::new(&setting("OUT_DIR")).join("library");

    let version = setting("CARGO_PKG_VERSION").replace(|c: char| !c.is_alphanumeric(), "_");
    let prefix = format!("rust_{version}_");
    println!("cargo::rustc-env=SYMBOL_PREFIX={prefix}");
    for folder in INCLUDE_FOLDERS.iter().chain(&OTHER_FOLDERS) {
        copy_renamed(&root.join(folder), &copy.join(folder), &prefix)?;
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
    }

    forbid_lto();
    let mut build = cc::Build::new();
    assert!(
        !build.get_compiler().is_like_msvc(),
        "gharial needs GCC or clang: on Windows, take a -gnu or -gnullvm target"
    );
    // A WASI toolchain for Rust has no C headers, and the library needs none there.
    let has_no_libc = ["none", "unknown", "wasi"].contains(&&*setting("CARGO_CFG_TARGET_OS"));
    if has_no_libc {
        build
            .flag("-ffreestanding")
            .define("GHARIAL_REF_ONLY", None);
    }
    // The depth to which the stack is wiped is that of an optimised build, whatever the profile.
    build
        .opt_level(2)
        .debug(false)
        .flag_if_supported("-fstack-clash-protection")
        .includes(INCLUDE_FOLDERS.map(|folder| copy.join(folder)))
        .files(UNITS.map(|unit| copy.join(unit)))
        .compile(&format!("{prefix}gharial"));
    Ok(())
}
