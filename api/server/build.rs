fn main() {
    // `include_dir` does not notice new or changed files by itself.
    println!("cargo::rerun-if-changed=web");
}
