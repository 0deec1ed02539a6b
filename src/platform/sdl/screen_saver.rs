//! Keeps the screen saver away from a game that is played by pad, or only watched.

use sdl2::VideoSubsystem;

pub enum ScreenSaver {
    Sdl(VideoSubsystem),
    /// On a plain X11 desktop, SDL 2 can suspend the screen saver but never resumes it. So there
    /// the game asks the X server itself.
    #[cfg(target_os = "linux")]
    X11(Option<x11::Suspension>),
}

impl ScreenSaver {
    pub fn new(video: &VideoSubsystem) -> Self {
        #[cfg(target_os = "linux")]
        if video.current_video_driver() == "x11" && !super::is_wayland_desktop() {
            return Self::X11(None);
        }
        Self::Sdl(video.clone())
    }

    /// To be called on every turn of the main loop. It is cheap while nothing changes.
    pub fn set_blocked(&mut self, blocked: bool) {
        match (self, blocked) {
            (Self::Sdl(video), true) => video.disable_screen_saver(),
            (Self::Sdl(video), false) => video.enable_screen_saver(),
            #[cfg(target_os = "linux")]
            (Self::X11(suspension), true) => suspension.get_or_insert_default().renew(),
            #[cfg(target_os = "linux")]
            (Self::X11(suspension), false) => *suspension = None,
        }
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::error::Error;
    use std::time::{Duration, Instant};

    use x11rb::connection::Connection;
    use x11rb::protocol::{screensaver, xproto};
    use x11rb::rust_connection::RustConnection;

    /// Some desktops keep their own count of idle time, which only a reset starts again.
    const RESET_EVERY: Duration = Duration::from_secs(30);

    /// It lasts as long as its connection to the X server does.
    #[derive(Default)]
    pub struct Suspension {
        connection: Option<Box<RustConnection>>,
        renewed: Option<Instant>,
    }

    impl Suspension {
        pub fn renew(&mut self) {
            if self.renewed.is_none_or(|then| then.elapsed() >= RESET_EVERY) {
                self.renewed = Some(Instant::now());
                if let Err(cause) = self.ask() {
                    log::debug!("the screen saver is not blocked: {cause}");
                }
            }
        }

        fn ask(&mut self) -> Result<(), Box<dyn Error>> {
            let x = match &mut self.connection {
                Some(x) => x,
                none => none.insert(Box::new(RustConnection::connect(None)?.0)),
            };
            xproto::force_screen_saver(&**x, xproto::ScreenSaver::RESET)?;
            screensaver::suspend(&**x, true.into())?;
            Ok(x.flush()?)
        }
    }
}
