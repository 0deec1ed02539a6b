//! The themes that a level can be played in. Players and files call them cloths.

/// A background and a palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Dusk,
    Midnight,
    Dawn,
    /// The Underside's.
    Lining,
}

impl Theme {
    /// Those that a level can name.
    pub const ALL: [Self; 3] = [Self::Dusk, Self::Midnight, Self::Dawn];

    /// The theme with this name, or else the first.
    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|theme| theme.name() == name).unwrap_or_default()
    }

    /// What files call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What players call it.
    pub fn title(self) -> &'static str {
        ["Dusk Linen", "Midnight Velvet", "Dawn Silk", "Underside"][self as usize]
    }
}
