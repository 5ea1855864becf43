//! Prepares a release of the site for `wartable-split`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|it| it == value);
    if is("CARGO_FEATURE_SPLIT", "1") && is("PROFILE", "release") {
        println!("cargo::rustc-cfg=split");
        // They say what each function calls and reads.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
