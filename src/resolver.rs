//! Looking up names in a program that has glibc linked into it.

/// glibc would load whatever `/etc/nsswitch.conf` names, such as `mdns4` or `systemd`. Those modules
/// belong to the system's own glibc, and can crash a program that has another. This keeps it to
/// `/etc/hosts`, DNS and `/etc/passwd`, which it reads by itself.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc offers this only as a C function")]
pub fn keep_to_built_in_services() {
    use std::ffi::{c_char, c_int};

    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    if cfg!(target_feature = "crt-static") {
        for (database, services) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
            // SAFETY: Both are C strings that last for ever, and no other thread has been started.
            unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn keep_to_built_in_services() {}
