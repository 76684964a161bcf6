//! The course is embedded in the binary, so a new or changed file of it calls for a rebuild.

fn main() {
    for path in ["content", "templates", "static"] {
        println!("cargo::rerun-if-changed={path}");
    }
}
