//! Names the shared library, or a game that links it by its path would look for it there for ever.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,liblevelsmith_c.so");
    }
}
