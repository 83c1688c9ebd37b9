//! Names the shared library, or a game that links it by its path would look for it there for ever.

fn main() {
    let name = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "android") => "-soname,liblevelsmith_c.so",
        Ok("macos" | "ios") => "-install_name,@rpath/liblevelsmith_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{name}");
}
