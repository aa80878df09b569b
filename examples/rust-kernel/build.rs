use std::{env, path::PathBuf, process::Command};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let format = match env::var("CARGO_CFG_TARGET_OS").unwrap().as_str() {
        "windows" => "coff",
        "macos" => "macho",
        _ => "elf",
    };
    let status = Command::new("gharial-gen")
        .args(["--target", "broadwell", "--kernel", "p25519_mul", "--prefix", "mine_"])
        .args(["--dialect", "gas", "--format", format, "--force", "--out"])
        .arg(&out)
        .status()
        .expect("gharial-gen is not on the path");
    assert!(status.success());
    cc::Build::new().files(["p25519_mul.S", "p25519_mul_ref.c"].map(|name| out.join(name))).compile("mine");
    println!("cargo:rerun-if-changed=build.rs");
}
