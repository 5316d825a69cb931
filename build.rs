fn main() {
    // `include_dir!` does not notice a level that is added or taken away.
    println!("cargo::rerun-if-changed=levels");
}
