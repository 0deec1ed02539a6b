//! The `mothloom` program.

// So that a double click opens no console. `platform::sdl::console` finds the terminal's, if any.
#![cfg_attr(all(feature = "sdl", not(test)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    mothloom::run()
}
