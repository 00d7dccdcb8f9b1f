//! Getting messages to the user on Windows, where the program has no console of its own, as that would open behind its
//! window.

/// Sends the program's output to the terminal that started it, unless the output already goes somewhere.
/// `piecefall.com` asks for this in any case, so that Ctrl+C ends both programs.
pub fn attach() {
    #[cfg(windows)]
    if has_no_output() || std::env::var_os("PIECEFALL_CONSOLE").is_some() {
        winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    }
}

/// Shows a message in a dialog if the program's output goes nowhere, as after a double click.
pub fn alert_if_unread(message: &str) {
    if has_no_output() {
        let alert = rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Piecefall");
        alert.set_description(format!("Piecefall: {message}")).show();
    }
}

#[cfg(windows)]
fn has_no_output() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null()
}

#[cfg(not(windows))]
fn has_no_output() -> bool {
    false
}
