//! SDL's virtual controller, which the sdl2 crate does not wrap.
#![expect(unsafe_code, reason = "these calls exist only in SDL's C interface")]

use sdl2::controller::{Axis, Button};
use sdl2::sys::{self, SDL_Joystick, SDL_JoystickType};

/// Five more than SDL 2 has names for.
pub const BUTTONS: i32 = 26;

/// SDL must be running, on this thread, for as long as this lives.
pub struct VirtualPad(*mut SDL_Joystick);

impl VirtualPad {
    pub fn plug_in() -> Self {
        let kind = SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: both take plain numbers, and report a bad one by their result.
        let joystick =
            unsafe { sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtual(kind, 6, BUTTONS, 0)) };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        Self(joystick)
    }

    pub fn hold(&self, button: Button) {
        self.set(button as i32, true);
    }

    /// Down and up again, with no turn of the main loop between.
    pub fn tap(&self, button: Button) {
        for down in [true, false] {
            self.set(button as i32, down);
            // SAFETY: it takes nothing, and SDL is running.
            unsafe { sys::SDL_JoystickUpdate() };
        }
    }

    pub fn set(&self, button: i32, down: bool) {
        // SAFETY: the joystick is open until `pull_out` takes `self`.
        assert_eq!(unsafe { sys::SDL_JoystickSetVirtualButton(self.0, button, down.into()) }, 0);
    }

    pub fn lean(&self, axis: Axis, percent: i16) {
        let value = percent * (i16::MAX / 100);
        // SAFETY: as for `set`.
        assert_eq!(unsafe { sys::SDL_JoystickSetVirtualAxis(self.0, axis as i32, value) }, 0);
    }

    pub fn pull_out(self) {
        // SAFETY: the joystick is open, and is not used after it is closed.
        unsafe {
            let id = sys::SDL_JoystickInstanceID(self.0);
            let mut indices = 0..sys::SDL_NumJoysticks();
            let index = indices.find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == id);
            assert_eq!(sys::SDL_JoystickDetachVirtual(index.expect("it is plugged in")), 0);
            sys::SDL_JoystickClose(self.0);
        }
    }
}
