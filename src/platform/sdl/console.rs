//! Windows only: a program that opens no console of its own has to ask for its terminal's.

use std::io;
use std::mem::forget;
use std::os::windows::io::{AsHandle, OwnedHandle};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use stdio_override::{StderrOverride, StdoutOverride};
use winsafe::{AttachConsole, PidParent};

/// Prints to the terminal that started the game, if one did. After a double click there is none.
pub fn attach() {
    let (out, error) = (redirected(io::stdout()), redirected(io::stderr()));
    if AttachConsole(PidParent::Parent).is_ok() {
        // Attaching may have replaced a `>` or a `|`. Each is put back, for good.
        forget(out.map(StdoutOverride::from_io));
        forget(error.map(StderrOverride::from_io));
    }
}

/// A second handle on `stream`, if it goes to a file or a pipe.
fn redirected(stream: impl AsHandle) -> Option<OwnedHandle> {
    let file = std::fs::File::from(stream.as_handle().try_clone_to_owned().ok()?);
    let goes_to = winapi_util::file::typ(&file).ok()?;
    (goes_to.is_disk() || goes_to.is_pipe()).then(|| file.into())
}

/// Shows `error` in a box if it could not be printed anywhere, as after a double click.
pub fn show_if_unseen(error: &str) {
    if winapi_util::file::typ(winapi_util::HandleRef::stderr()).is_err() {
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Mothloom", error, None);
    }
}
