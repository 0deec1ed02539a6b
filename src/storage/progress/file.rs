//! `progress.jsonl`: a header, then one record a line, so that damage costs only the lines it hits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PackNames, Progress};
use crate::content::{Problem, to_map};
use crate::storage::reading::{Parsed, lenient_text, refuse_newer};

const FORMAT: u64 = 2;

#[derive(Serialize, Deserialize)]
struct ProgressHeader {
    format: u64,
    /// Without a count, a file cut off between two lines would look whole.
    #[serde(default)]
    records: usize,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    packs: BTreeMap<String, PackNames>,
}

/// Keeps every good record. Only a file from a newer release is refused.
pub fn read(file: &str, bytes: &[u8]) -> Result<Parsed<Progress>, Problem> {
    let mut damage = Vec::new();
    let source = lenient_text(file, bytes, &mut damage);
    let (mut progress, mut promised, mut found) = (Progress::default(), None, 0);
    let (mut first_bad_line, mut is_format_1) = (None, false);
    let lines = (1..).zip(source.text.lines());
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        // As bytes, like all other JSON: `from_str` would add a second parser to the web page.
        if let Ok(record) = serde_json::from_slice(line.as_bytes()) {
            progress.add(record);
            found += 1;
        } else if let (None, Ok(ProgressHeader { format, records, packs })) =
            (promised, serde_json::from_slice(line.as_bytes()))
        {
            refuse_newer(file, format, FORMAT)?;
            (promised, progress.packs, is_format_1) = (Some(records), packs, format == 1);
        } else {
            first_bad_line.get_or_insert(number);
        }
    }
    // Its records are all records of format 2 as well. Only what it did not note is worked out.
    if is_format_1 {
        progress.find_days_in_tables();
        progress.meet_charms_of_cleared_levels();
    }
    damage.extend(first_bad_line.map(|line| Problem::on_line(file, line, "is not a record")));
    if promised.is_none_or(|promised| found < promised) {
        damage.push(Problem::in_file(file, "has lines missing"));
    }
    Ok(Parsed { value: progress, damage, warnings: Vec::new() })
}

pub fn write(progress: &Progress) -> String {
    let (records, packs) = (progress.records(), to_map(progress.pack_names()));
    let header = ProgressHeader { format: FORMAT, records: records.len(), packs };
    std::iter::once(line(&header)).chain(records.iter().map(line)).collect()
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records hold only numbers and text") + "\n"
}
