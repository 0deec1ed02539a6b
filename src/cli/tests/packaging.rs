//! The manual pages, shell completions and icons that a package installs.
//!
//! They are made by tests, which can see the private [`Args`] and add nothing to the program.
//! `scripts/deb` keeps them by naming a folder in `MOTHLOOM_PACKAGING`.

use std::fs;
use std::path::PathBuf;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::args::Args;
use crate::platform::sdl::icon;
use crate::view::{Art, Picture};

/// The manual's section for games.
const SECTION: &str = "6";

fn keep(name: &str, bytes: &[u8]) {
    if let Some(folder) = std::env::var_os("MOTHLOOM_PACKAGING") {
        let path = PathBuf::from(folder).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// The program and then each of its commands.
fn commands() -> Vec<Command> {
    let mut program = Args::command().disable_help_subcommand(true);
    program.build();
    [&program].into_iter().chain(program.get_subcommands()).cloned().collect()
}

fn flags(command: &Command) -> impl Iterator<Item = &str> {
    command.get_arguments().filter_map(clap::Arg::get_long)
}

#[test]
fn each_command_has_a_manual_page_with_all_its_flags() {
    for command in commands() {
        let source = concat!("Mothloom ", env!("CARGO_PKG_VERSION"));
        let man = Man::new(command.clone()).section(SECTION).source(source).manual("Games Manual");
        let mut page = Vec::new();
        man.render(&mut page).unwrap();
        let mut page = String::from_utf8(page).unwrap();
        if command.has_subcommands() {
            page += include_str!("../../../packaging/manual-end.roff");
        }
        for flag in flags(&command) {
            assert!(page.replace(r"\-", "-").contains(&format!("--{flag}")), "{flag} in {page}");
        }
        keep(&man.get_filename(), page.as_bytes());
    }
}

#[test]
fn each_shell_completes_every_command_and_flag() {
    for (shell, name) in
        [(Shell::Bash, "mothloom.bash"), (Shell::Fish, "mothloom.fish"), (Shell::Zsh, "_mothloom")]
    {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "mothloom", &mut script);
        let script = String::from_utf8(script).unwrap();
        for command in commands() {
            for word in flags(&command).chain([command.get_name()]) {
                assert!(script.contains(word), "{shell} lacks {word}");
            }
        }
        keep(name, script.as_bytes());
    }
}

#[test]
fn the_icon_shows_the_alien_at_every_size() {
    for pixels in [32, 64, 128, 256] {
        let picture = icon::render(&Art::default(), pixels);
        let bright = picture.colours().filter(|colour| colour.iter().any(|&part| part > 128));
        assert!(bright.count() as u32 > pixels * pixels / 10, "at {pixels} pixels");
        keep(&format!("icons/{pixels}x{pixels}/apps/mothloom.png"), &picture.png().unwrap());
    }
}

/// The icon of `mothloom.exe` is needed before the game can be built, so it is kept in the sources.
#[test]
fn the_windows_icon_is_the_charted_one() {
    const SIZES: [u32; 4] = [32, 64, 128, 256];
    let pictures = SIZES.map(|pixels| with_alpha(&icon::render(&Art::default(), pixels)));
    // A heading, a row of sixteen bytes for each picture, and the pictures. A size of 0 means 256.
    let mut ico = [0, 1, SIZES.len() as u16].map(u16::to_le_bytes).concat();
    let mut start = 6 + 16 * SIZES.len();
    for (pixels, png) in SIZES.into_iter().zip(&pictures) {
        ico.extend([pixels as u8, pixels as u8, 0, 0, 1, 0, 32, 0]);
        ico.extend([png.len(), start].map(|number| (number as u32).to_le_bytes()).concat());
        start += png.len();
    }
    ico.extend(pictures.concat());
    keep("mothloom.ico", &ico);
    let kept = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/mothloom.ico")).unwrap();
    assert!(kept == ico, "run: MOTHLOOM_PACKAGING=packaging cargo test --lib windows_icon");
}

/// So are the icons of the web page, which is built with no desktop game at hand.
#[test]
fn the_pages_icons_are_the_charted_one() {
    for pixels in [192, 512] {
        let name = format!("icon-{pixels}.png");
        let png = icon::render(&Art::default(), pixels).png().unwrap();
        keep(&name, &png);
        let kept = fs::read(format!("{}/web/top/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(kept == png, "run: MOTHLOOM_PACKAGING=web/top cargo test --lib pages_icons");
    }
}

/// Windows takes a PNG in an icon only if it has an alpha channel.
fn with_alpha(picture: &Picture) -> Vec<u8> {
    let (mut png, (width, height)) = (Vec::new(), picture.size);
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = picture.colours().flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]);
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<_>>()).unwrap();
    png
}
