//! What the page's address asks for, such as `?level=dusk-3&seed=7` or `?underside=observer`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use strum::VariantNames;

use crate::content::problem::{cannot_be, plain, quoted};
use crate::game::{self, Difficulty};
use crate::net::{RoomAddress, room_code};
use crate::screens::{GameChoice, GameOptions, MODE_NAMES, StartScreen};
use crate::storage::Store;
use crate::underside::page_names;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Link<'a> {
    choice: GameChoice<'a>,
    /// A room at the relay that served the page.
    room: Option<&'a str>,
    /// Counted from 1.
    wave: Option<u16>,
    /// The number of the Underside's page.
    pub underside: Option<usize>,
}

impl<'a> Link<'a> {
    /// Other names are passed over: sites add their own to the links that they pass on.
    pub fn parse(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Self, String> {
        let mut link = Self::default();
        let choice = &mut link.choice;
        for (name, value) in pairs {
            let (name, value) = (&*name.to_ascii_lowercase(), value.trim());
            match name {
                "level" if value.is_empty() => {
                    return Err("level needs an id, such as dusk-3".into());
                }
                "level" => choice.level = Some(Path::new(value)),
                "mode" => choice.mode = MODE_NAMES[one_of(name, value, &MODE_NAMES)?].parse().ok(),
                "difficulty" => {
                    let names = Difficulty::VARIANTS;
                    choice.difficulty = names[one_of(name, value, names)?].parse().ok();
                }
                "join" => link.room = Some(value),
                "seed" => choice.seed = Some(number(name, value, 0..=u64::MAX)?),
                "players" => choice.players = Some(number(name, value, 1..=2)?),
                "cast" => link.wave = Some(number(name, value, 1..=u16::MAX)?),
                "practice" => {
                    choice.practice =
                        value.is_empty() || one_of(name, value, &["false", "true"])? == 1
                }
                "underside" if value.is_empty() => link.underside = Some(0),
                // As its tab has it.
                "underside" if value.eq_ignore_ascii_case("pool") => {
                    link.underside = Some(one_of(name, "object_pool", &page_names())?);
                }
                "underside" => {
                    link.underside = Some(one_of(name, &value.replace('-', "_"), &page_names())?)
                }
                _ => {}
            }
        }
        match (choice.level, choice.mode, link.wave) {
            (Some(_), Some(_), _) => Err("level cannot be used with mode; give one".to_owned()),
            (None, _, Some(_)) => Err("cast cannot be used without level".to_owned()),
            _ => Ok(link),
        }
    }

    /// What to open on: the title if the link asks for nothing, or else what `play` would.
    pub fn start(
        &self,
        store: &mut Store,
        relay: Option<String>,
    ) -> Result<(GameOptions, StartScreen), String> {
        let GameChoice { difficulty, players, practice, seed, .. } = self.choice;
        if *self == Self::default() {
            return Ok((GameOptions::default(), StartScreen::Title));
        }
        let setup = self.choice.setup(store.host(), game::built_in(), store.host().fresh_seed());
        let setup = setup.map_err(|problems| problems.to_string())?;
        let first_wave = self.wave.map_or(0, |wave| usize::from(wave) - 1);
        let mut setup = setup.starting_at(first_wave).map_err(|cause| format!("cast: {cause}"))?;
        store.override_settings(|it| it.difficulty = difficulty.unwrap_or(it.difficulty));
        setup.difficulty = store.settings.difficulty;
        let start = match self.room {
            // A link that leads on to another relay would hide where it goes.
            Some(room) if room_code::parse(room).is_none() => {
                return Err(format!("join cannot be {}; use a room's code", plain(&quoted(room))));
            }
            Some(room) => StartScreen::Room(RoomAddress::parse(room, relay)?, setup),
            None => StartScreen::Game(setup),
        };
        Ok((GameOptions::new(players.map_or(1, usize::from), practice, seed), start))
    }
}

/// The place of `value` among `choices`, in any letter case.
fn one_of(name: &str, value: &str, choices: &[&str]) -> Result<usize, String> {
    let place = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value));
    place.ok_or_else(|| plain(&cannot_be(name, value, choices)))
}

fn number<T: FromStr + PartialOrd + Display>(
    name: &str,
    value: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (value, least, most) = (plain(&quoted(value)), range.start(), range.end());
        format!("{name} cannot be {value}; use a whole number from {least} to {most}")
    })
}
