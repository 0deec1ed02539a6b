//! A private X server with a window manager, and the things that other programs on it do.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, Blanking, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, Exposures,
    PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, Window, WindowClass,
};
use x11rb::protocol::{Event, screensaver};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::server::{Running, Server};

/// Only a failing test waits this long, so it can be generous to a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// Whether `done` came true.
pub fn comes_true(mut done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    true
}

/// A window's inside, in the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub corner: (i32, i32),
    pub size: (i32, i32),
}

pub struct Desktop {
    x: RustConnection,
    root: Window,
    _window_manager: Running,
    pub server: Server,
}

impl Desktop {
    pub fn start(folder: &Path, size: (usize, usize)) -> Self {
        let server = Server::start(folder, size);
        let mut openbox = Command::new("openbox");
        openbox.env_clear().env("HOME", folder).env("DISPLAY", &server.display).current_dir(folder);
        // It runs this once it is ready for windows.
        openbox.env("PATH", std::env::var_os("PATH").unwrap()).args(["--startup", "touch ready"]);
        let openbox = openbox.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let _window_manager =
            Running(openbox.expect("openbox is needed; scripts/test installs it"));
        assert!(comes_true(|| folder.join("ready").exists()), "openbox never started");
        let (x, screen) = x11rb::connect(Some(&server.display)).unwrap();
        Self { root: x.setup().roots[screen].root, x, _window_manager, server }
    }

    fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn property(&self, window: Window, name: &str) -> Vec<u32> {
        let asked = self.x.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 64);
        let reply = asked.unwrap().reply().ok();
        reply.and_then(|reply| Some(reply.value32()?.collect())).unwrap_or_default()
    }

    fn send(&self, to: Window, about: Window, message: &str, data: [u32; 5]) {
        let for_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let mask = if to == self.root { for_manager } else { EventMask::NO_EVENT };
        let event = ClientMessageEvent::new(32, about, self.atom(message), data);
        self.x.send_event(false, to, mask, event).unwrap().check().unwrap();
    }

    /// The window that was opened first, of those that are still there.
    pub fn first_window(&self) -> Option<Window> {
        self.property(self.root, "_NET_CLIENT_LIST").first().copied()
    }

    pub fn place(&self, window: Window) -> Option<Place> {
        let size = self.x.get_geometry(window).unwrap().reply().ok()?;
        let at = self.x.translate_coordinates(window, self.root, 0, 0).unwrap().reply().ok()?;
        let corner = (at.dst_x.into(), at.dst_y.into());
        Some(Place { corner, size: (size.width.into(), size.height.into()) })
    }

    /// Whether all of it, with its title bar and borders, is on the screen.
    pub fn is_in_view(&self, window: Window) -> bool {
        let borders = self.property(window, "_NET_FRAME_EXTENTS");
        let [left, right, top, bottom] = std::array::from_fn(|side| borders[side] as i32);
        let (Place { corner, size }, screen) = (self.place(window).unwrap(), self.server.size);
        (left..=screen.0 as i32 - right - size.0).contains(&corner.0)
            && (top..=screen.1 as i32 - bottom - size.1).contains(&corner.1)
    }

    /// `state` is such as `FULLSCREEN` or `MAXIMIZED_VERT`.
    pub fn has_state(&self, window: Window, state: &str) -> bool {
        let state = self.atom(&format!("_NET_WM_STATE_{state}"));
        self.property(window, "_NET_WM_STATE").contains(&state)
    }

    /// As the window manager's own menu would.
    pub fn set_states<const N: usize>(&self, window: Window, states: [&str; N], on: bool) {
        let states = states.map(|state| self.atom(&format!("_NET_WM_STATE_{state}")));
        let second = states.get(1).copied().unwrap_or(0);
        self.send(self.root, window, "_NET_WM_STATE", [on.into(), states[0], second, 2, 0]);
    }

    fn new_window(&self) -> Window {
        let (id, class) = (self.x.generate_id().unwrap(), WindowClass::INPUT_OUTPUT);
        let plain = CreateWindowAux::new();
        self.x.create_window(0, id, self.root, 0, 0, 9, 9, 0, class, 0, &plain).unwrap();
        id
    }

    /// Opens another window, and gives it the keyboard.
    pub fn switch_to_another_window(&self) {
        let other = self.new_window();
        self.x.map_window(other).unwrap();
        self.send(self.root, other, "_NET_ACTIVE_WINDOW", [2, 0, 0, 0, 0]);
    }

    pub fn start_screen_saver_after(&self, seconds: i16) {
        let set = self.x.set_screen_saver(seconds, 0, Blanking::PREFERRED, Exposures::ALLOWED);
        set.unwrap().check().unwrap();
    }

    pub fn is_screen_saver_on(&self) -> bool {
        let info = screensaver::query_info(&self.x, self.root).unwrap().reply().unwrap();
        info.state == u8::from(screensaver::State::ON)
    }

    /// What another program would paste.
    pub fn clipboard(&self) -> String {
        let (window, property) = (self.new_window(), self.atom("PASTED"));
        let (clipboard, text) = (self.atom("CLIPBOARD"), self.atom("UTF8_STRING"));
        self.x
            .convert_selection(window, clipboard, text, property, 0_u32)
            .unwrap()
            .check()
            .unwrap();
        let is_answer = |event| matches!(event, Event::SelectionNotify(_));
        assert!(comes_true(|| self.x.poll_for_event().unwrap().is_some_and(is_answer)));
        let asked = self.x.get_property(false, window, property, AtomEnum::ANY, 0, 1024);
        String::from_utf8_lossy_owned(asked.unwrap().reply().unwrap().value)
    }

    /// Drags `file` onto `window` as a file manager does, by the XDND protocol.
    pub fn drop_on(&self, window: Window, file: &Path) {
        let (source, list) = (self.new_window(), self.atom("text/uri-list"));
        self.x.set_selection_owner(source, self.atom("XdndSelection"), 0_u32).unwrap();
        self.send(window, window, "XdndEnter", [source, 5 << 24, list, 0, 0]);
        self.send(window, window, "XdndPosition", [source, 0, 0, 0, self.atom("XdndActionCopy")]);
        self.send(window, window, "XdndDrop", [source, 0, 0, 0, 0]);
        let uri = format!("file://{}\r\n", file.display()).replace(' ', "%20");
        let was_asked_for = comes_true(|| {
            let Some(Event::SelectionRequest(asked)) = self.x.poll_for_event().unwrap() else {
                return false;
            };
            let (requestor, property) = (asked.requestor, asked.property);
            self.x
                .change_property8(PropMode::REPLACE, requestor, property, list, uri.as_bytes())
                .unwrap();
            let answer = SelectionNotifyEvent {
                response_type: SELECTION_NOTIFY_EVENT,
                sequence: 0,
                time: asked.time,
                selection: asked.selection,
                target: list,
                requestor,
                property,
            };
            self.x
                .send_event(false, requestor, EventMask::NO_EVENT, answer)
                .unwrap()
                .check()
                .is_ok()
        });
        assert!(was_asked_for, "the window never asked what was dropped");
    }
}
