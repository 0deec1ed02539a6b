//! The window's size and place, and whether it fills the screen.

use sdl2::rect::Rect;
use sdl2::video::{FullscreenType, Window, WindowPos};
use sdl2::{EventPump, VideoSubsystem};

use crate::storage::WindowSize;
use crate::view::{HEIGHT, WIDTH};

/// Pixels a stitch: the fewest at which the Underside can be drawn, and the fewest that look well.
const LEAST_SCALE: u32 = 2;
const USUAL_SCALE: u32 = 4;

/// Top, left, bottom and right, where the system cannot say: a title bar, and a panel above it.
const LIKELY_BORDERS: (u16, u16, u16, u16) = (72, 0, 0, 0);

/// The size to open at, in a `room` of the screen's own units. On a high-DPI screen those are
/// either scaled already or more numerous, so a share of them is right at any scaling.
pub fn size_in(room: (u32, u32), remembered: Option<WindowSize>) -> (u32, u32) {
    let field = (WIDTH as u32, HEIGHT as u32);
    let most = (room.0 / field.0).min(room.1 / field.1);
    let scale = (most * 3 / 4).max(USUAL_SCALE).min(most);
    let (width, height) = match remembered {
        Some(size) => (size.width.min(room.0), size.height.min(room.1)),
        None => (field.0 * scale, field.1 * scale),
    };
    (width.max(field.0 * LEAST_SCALE), height.max(field.1 * LEAST_SCALE))
}

/// How the window is to open.
#[derive(Clone, Copy)]
pub struct WindowOptions {
    /// The screen without its panels.
    room: Rect,
    remembered: Option<WindowSize>,
    full_screen: bool,
}

impl WindowOptions {
    pub fn new(video: &VideoSubsystem, remembered: Option<WindowSize>, full_screen: bool) -> Self {
        let usable = video.display_usable_bounds(0).ok().filter(|it| it.width() >= WIDTH as u32);
        let room = usable.or(video.display_bounds(0).ok()).unwrap_or(Rect::new(0, 0, 1280, 720));
        Self { room, remembered, full_screen }
    }

    /// A window that nobody sees yet. Making its renderer may destroy it and make it again, which
    /// on a window that showed would be a loss of focus, and pause the game.
    pub fn create_hidden(self, video: &VideoSubsystem) -> Result<Window, String> {
        let place = self.place_in(self.room);
        let mut builder = video.window("Mothloom", place.width(), place.height());
        builder.position(place.x(), place.y()).resizable().allow_highdpi().hidden();
        if self.full_screen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().map_err(|cause| cause.to_string())?;
        let (width, height) = size_in((0, 0), None);
        window.set_minimum_size(width, height).map_err(|cause| cause.to_string())?;
        Ok(window)
    }

    pub fn show(self, window: &mut Window, events: &mut EventPump) -> WindowState {
        window.show();
        // Only now has the window manager said how thick its borders are.
        events.pump_events();
        if !self.full_screen {
            self.make_room_for_borders(window);
        }
        let (width, height) = window.size();
        let opened_as = WindowSize { width, height, maximised: false };
        let size = self.remembered.filter(|_| self.full_screen).unwrap_or(opened_as);
        if self.remembered.is_some_and(|size| size.maximised) && !self.full_screen {
            window.maximize();
        }
        WindowState { full_screen: self.full_screen, covers_screen: covers_screen(window), size }
    }

    fn make_room_for_borders(self, window: &mut Window) {
        let (top, left, bottom, right) = window.border_size().unwrap_or(LIKELY_BORDERS);
        let (across, down) =
            (u32::from(left) + u32::from(right), u32::from(top) + u32::from(bottom));
        let (room, first) = (self.room, self.place_in(self.room));
        // Twice, as the window is in the middle and the borders may all be added to one side.
        if first.width() + 2 * across <= room.width() && first.height() + 2 * down <= room.height()
        {
            return;
        }
        let place = self.place_in(Rect::new(
            room.x() + i32::from(left),
            room.y() + i32::from(top),
            room.width().saturating_sub(across),
            room.height().saturating_sub(down),
        ));
        if let Err(cause) = window.set_size(place.width(), place.height()) {
            log::debug!("the window could not be fitted to the screen: {cause}");
        }
        window.set_position(WindowPos::Positioned(place.x()), WindowPos::Positioned(place.y()));
    }

    fn place_in(self, room: Rect) -> Rect {
        let (width, height) = size_in(room.size(), self.remembered);
        Rect::from_center(room.center(), width, height)
    }
}

/// What the window is now, whether the game or the window manager made it so.
pub struct WindowState {
    full_screen: bool,
    covers_screen: bool,
    /// As it last was when it was neither maximised nor full screen.
    size: WindowSize,
}

impl WindowState {
    pub fn is_full_screen(&self) -> bool {
        self.full_screen
    }

    pub fn set_full_screen(&mut self, window: &mut Window, on: bool) {
        self.full_screen = on;
        // SDL ignores a request for what it believes to be so already.
        if (window.fullscreen_state() != FullscreenType::Off) == on {
            request_full_screen(window, !on);
        }
        request_full_screen(window, on);
        // At once, or it would go unseen if the window manager undid it before the next look.
        self.covers_screen = covers_screen(window);
    }

    /// Takes note of a change of size, and gives the size to remember if that is a new one.
    ///
    /// On X11, SDL does not report that the window manager has made the window full screen, or
    /// taken it back. So it is told by the window's coming to cover the screen, or ceasing to.
    pub fn follow_resize(&mut self, window: &mut Window) -> Option<WindowSize> {
        let covers = covers_screen(window);
        if std::mem::replace(&mut self.covers_screen, covers) != covers {
            self.full_screen = covers;
            if !covers {
                // Or SDL would fill the screen again when the window is next restored.
                request_full_screen(window, false);
            }
        }
        let (width, height) = window.size();
        let size = match window.is_maximized() {
            _ if self.full_screen => self.size,
            true => WindowSize { maximised: true, ..self.size },
            false => WindowSize { width, height, maximised: false },
        };
        (std::mem::replace(&mut self.size, size) != size).then_some(size)
    }
}

fn covers_screen(window: &Window) -> bool {
    let screen = window.display_index().and_then(|index| window.subsystem().display_bounds(index));
    screen.is_ok_and(|screen| screen.size() == window.size())
}

fn request_full_screen(window: &mut Window, on: bool) {
    let kind = if on { FullscreenType::Desktop } else { FullscreenType::Off };
    if let Err(cause) = window.set_fullscreen(kind) {
        log::warn!("cannot change to or from full screen: {cause}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_whole_stitches_and_suits_the_screen() {
        for (room, size) in [
            ((800, 480), (640, 360)),
            ((1024, 570), (960, 540)),
            ((1366, 697), (960, 540)),
            ((1280, 720), (1280, 720)),
            ((1920, 1040), (1280, 720)),
            ((1080, 1920), (960, 540)),
            ((2880, 1800), (1920, 1080)),
            ((3840, 2160), (2880, 1620)),
        ] {
            assert_eq!(size_in(room, None), size, "in {room:?}");
        }
    }

    #[test]
    fn a_remembered_size_is_kept_as_far_as_it_fits() {
        let size = |width, height| Some(WindowSize { width, height, maximised: false });
        assert_eq!(size_in((1920, 1080), size(1001, 703)), (1001, 703));
        assert_eq!(size_in((1024, 600), size(900, u32::MAX)), (900, 600));
        assert_eq!(size_in((1024, 600), size(0, 1)), (640, 360));
    }
}
