fn main() {
    // `include_dir!` does not notice a file that is added or taken away.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/locales");
}
