//! The guide's pages: one for each kind, charm and keepsake that is registered, and each device.
//! Their scenes are in `assets/guide`.

use toml_edit::Document;

use crate::content::level::BOSS_PHASES;
use crate::content::{Rulebook, assets};
use crate::game::charm::charms;

pub struct Section {
    /// What its pages' keys begin with, and the name of its file of scenes.
    pub name: &'static str,
    pub title: &'static str,
    /// Shown for a page that has not been met.
    pub where_met: &'static str,
}

const IN_THE_SAMPLER: &str = "Not met yet. It waits in the Sampler.";

pub const SECTIONS: [Section; 4] = [
    Section { name: "moth", title: "Creatures", where_met: IN_THE_SAMPLER },
    Section { name: "device", title: "Devices", where_met: IN_THE_SAMPLER },
    Section {
        name: "charm",
        title: "Charms",
        where_met: "Not met yet. A big cut may shake it loose.",
    },
    Section {
        name: "keepsake",
        title: "Keepsakes",
        where_met: "Not met yet. A Long Night may offer it.",
    },
];

pub struct Page {
    pub section: &'static Section,
    /// A kind's letter, a device's name, a charm's label or a keepsake's id.
    pub id: String,
    pub is_met: bool,
    pub name: String,
    pub chart: String,
    pub words: String,
    /// Its scene's level, as text, and the script that plays it.
    pub level: String,
    pub script: String,
}

impl Page {
    pub fn key(&self) -> String {
        format!("{}/{}", self.section.name, self.id)
    }
}

/// One section's file.
struct Scenes {
    section: &'static Section,
    tables: Document<String>,
}

impl Scenes {
    fn of(section: &'static Section) -> Self {
        let text = assets::file(&format!("guide/{}.toml", section.name)).text;
        Self { section, tables: Document::parse(text).expect("the guide's scenes are TOML") }
    }

    /// What the table `id` says, or else the table `usual`.
    fn text(&self, id: &str, usual: &str, key: &str) -> &str {
        let of = |table: &str| self.tables.get(table)?.get(key)?.as_str();
        of(id).or_else(|| of(usual)).unwrap_or_default()
    }

    fn page(&self, id: &str, boss: Option<&str>, name: &str, chart: &str, words: &str) -> Page {
        let (usual, casts) = if boss.is_some() { ("any-boss", BOSS_PHASES) } else { ("any", 1) };
        let cast = format!("\n[[cast]]\n{}", self.text(id, usual, "cast"));
        let level = self.text(id, usual, "keys").to_owned() + &cast.repeat(casts);
        let (first, rest) = name.split_at_checked(1).unwrap_or(("", name));
        Page {
            section: self.section,
            id: id.to_owned(),
            is_met: false,
            name: first.to_ascii_uppercase() + rest,
            chart: chart.to_owned(),
            words: words.to_owned(),
            level: level.replace("{id}", id).replace("{boss}", boss.unwrap_or_default()),
            script: self.text(id, usual, "play").to_owned(),
        }
    }
}

pub fn all(rulebook: &Rulebook, has_met: &dyn Fn(&str) -> bool) -> Vec<Page> {
    let [moths, devices, charm_scenes, keepsakes] = SECTIONS.each_ref().map(Scenes::of);
    let mut pages = Vec::new();
    for kind in &rulebook.kinds {
        let id = kind.letter.to_string();
        pages.push(moths.page(&id, kind.body_of, &kind.name, &kind.sprite, &kind.about));
    }
    for (id, _) in devices.tables.iter() {
        let words = devices.text(id, id, "words");
        pages.push(devices.page(id, None, id, &format!("device-{id}"), words));
    }
    let factory = charms();
    for charm in factory.names().filter_map(|name| factory.make(name).ok()) {
        let words = format!("Cut four moths at once, and catch what falls.\n{}.", charm.about());
        pages.push(charm_scenes.page(charm.label(), None, charm.label(), charm.label(), &words));
    }
    for it in &rulebook.keepsakes {
        let (chart, words) =
            (format!("keepsake-{}", it.id), format!("+ {}\n– {}", it.gives, it.costs));
        pages.push(keepsakes.page(&it.id, None, &it.name, &chart, &words));
    }
    pages.iter_mut().for_each(|page| page.is_met = has_met(&page.key()));
    pages
}
