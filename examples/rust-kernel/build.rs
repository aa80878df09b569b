use std::{env, fs, process::Command};

fn main() {
    let out = env::var("OUT_DIR").unwrap();
    let status = Command::new("gharial-gen")
        .args(["--dialect", "rust", "--target", "haswell,broadwell,armv8"])
        .args(["--kernel", "p25519_mul", "--force", "--out", &out])
        .status()
        .expect("gharial-gen must be on the path");
    assert!(status.success());
    // Rust looks for a module's file beside the file that declares it.
    fs::write(format!("{out}/modules.rs"), "mod p25519_mul;\n").unwrap();
    println!("cargo::rerun-if-changed=build.rs");
}
