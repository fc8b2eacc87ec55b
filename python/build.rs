fn main() {
    // macOS must be told that Python's symbols are found only when the module is loaded.
    pyo3_build_config::add_extension_module_link_args();
}
