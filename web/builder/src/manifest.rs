//! The list of the site's files. A relay serves these and no others: see `src/relay/site.rs`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files;

const MANIFEST: &str = "mothloom-files.txt";

/// Lists each file that is now under `directory`, which is `site` or inside it, in place of the
/// earlier entries for that directory. The caller must have emptied it before writing those files.
pub fn update_entries(site: &Path, directory: &Path) -> Result<()> {
    let manifest = site.join(MANIFEST);
    let old_text = fs::read_to_string(&manifest).unwrap_or_default();
    let old_entries = old_text.lines().filter(|entry| !site.join(entry).starts_with(directory));
    let mut entries: Vec<_> = old_entries.map(str::to_owned).collect();
    for file in walkdir::WalkDir::new(directory).sort_by_file_name() {
        let file = file.with_context(|| format!("cannot list {}", directory.display()))?;
        if file.file_type().is_file() {
            entries.push(file.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
        }
    }
    files::write(&manifest, entries.join("\n"))
}
