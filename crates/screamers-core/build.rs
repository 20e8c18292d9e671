//! Sets `cfg(optimised)` and `cfg(packaged)`, for which Cargo has no built-in flags.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised, packaged)");
    // Unoptimised, every vector instruction is a chain of calls, and plain words are faster.
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
    // Cargo adds this file to a package, which has no `docs/` to test.
    if std::path::Path::new("Cargo.toml.orig").exists() {
        println!("cargo::rustc-cfg=packaged");
    }
}
