//! Saves the game even when its terminal closes, or the process ends inside a call to SDL.
//!
//! When the display goes away, Xlib calls `exit` from inside whichever call noticed. No stack is
//! unwound, but `exit` does drop the thread's locals. So one of those shares the screens with the
//! main loop, and saves them when it is dropped. It is the game's only shared mutable value.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::screens::GameStateManager;

/// Never keep it borrowed during a call that talks to the display: it could not be saved then.
pub type SharedScreens = Rc<RefCell<GameStateManager>>;

struct SaveOnDrop(SharedScreens);

impl Drop for SaveOnDrop {
    fn drop(&mut self) {
        if let Ok(mut screens) = self.0.try_borrow_mut() {
            screens.close();
        }
    }
}

thread_local! {
    static UNSAVED: Cell<Option<SaveOnDrop>> = const { Cell::new(None) };
}

/// The screens will be closed once: by [`save_now`], or else when the process ends.
pub fn share(screens: GameStateManager) -> SharedScreens {
    let shared = Rc::new(RefCell::new(screens));
    UNSAVED.set(Some(SaveOnDrop(Rc::clone(&shared))));
    shared
}

pub fn save_now() {
    drop(UNSAVED.take());
}

/// The signal that the terminal has been closed. SDL turns SIGINT and SIGTERM into a request to
/// quit, but leaves SIGHUP to kill the game with nothing saved.
#[derive(Default)]
pub struct Hangup(Arc<AtomicBool>);

impl Hangup {
    pub fn listen(&self) {
        #[cfg(unix)]
        if !is_ignored()
            && let Err(cause) =
                signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&self.0))
        {
            log::debug!("closing the terminal will not save the game: {cause}");
        }
    }

    pub fn is_received(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Whether the game was started by `nohup`, to outlive its terminal. Only Linux can tell us.
#[cfg(unix)]
fn is_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is signal 1, and so the lowest bit.
    ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).is_some_and(|it| it & 1 == 1)
}
