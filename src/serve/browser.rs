//! Offering to open the app, for someone who has started the server at their own desk.

use std::{
    env,
    io::{self, IsTerminal, Write},
    thread,
};

fn is_at_a_desk() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_screen
        && !is_set("SSH_CONNECTION")
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
}

pub fn offer(address: String) {
    if !is_at_a_desk() {
        return;
    }
    writeln!(io::stdout(), "Press Enter to open it in your browser.").ok();
    thread::spawn(move || {
        // Reading would otherwise suspend a server that has been put in the background.
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGTTIN).thread_block().ok();
        for _ in io::stdin().lines().map_while(Result::ok) {
            if let Err(error) = open::that_detached(&address) {
                writeln!(
                    io::stdout(),
                    "No browser could be started ({error}). Open {address} yourself."
                )
                .ok();
            }
        }
    });
}
