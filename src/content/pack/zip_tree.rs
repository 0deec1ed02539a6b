//! A pack that is a zip, read where it lies.
//!
//! A zip comes from a stranger. All that can be refused from its index is refused before anything
//! is expanded, and no size that it claims is believed.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read, SeekFrom};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::read::Config;
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::file_tree::{EntryType, FileTree, TreeEntry, is_hidden, unreadable};
use super::layout::MAX_DEPTH;
use super::work_limit::{MAX_BLOCKS, WorkLimit, count_blocks, is_padded};
use crate::content::file_system::ReadSeek;
use crate::content::problem::quoted;
use crate::content::{FileSystem, Problem, text};

/// These three count everything in the zip, even pictures and other things that are never read.
const MAX_ENTRIES: usize = 10_000;
const MAX_ZIP_BYTES: u64 = 64 << 20;
const MAX_EXPANDED_BYTES: u64 = 256 << 20;
/// Longer than any system lets a path be unpacked to.
const MAX_NAME_BYTES: usize = 1024;
const TOO_MUCH_WORK: &str = "takes far longer to expand than any pack should; zip it afresh";

/// How a zip with anything in it begins.
pub const MAGIC: &[u8] = b"PK\x03\x04";

pub struct ZipTree {
    zip: ZipArchive<WorkLimit<Box<dyn ReadSeek>>>,
    /// What is in each folder, by its name as it is written. A zip need not list its folders.
    folders: BTreeMap<PathBuf, BTreeMap<String, TreeEntry>>,
    blocks_left: usize,
}

impl ZipTree {
    pub fn open(fs: &dyn FileSystem, path: &Path) -> Result<Self, Problem> {
        let at_zip = |cause| Problem::at_path(path, cause);
        let opened = fs.open(path, MAX_ZIP_BYTES as usize);
        let mut bytes = WorkLimit::new(opened.map_err(|error| unreadable(path, &error))?);
        refuse_oversized(&mut bytes).map_err(at_zip)?;
        let zip = ZipArchive::new(bytes).map_err(cause).map_err(at_zip)?;
        let mut archive = Self { zip, folders: BTreeMap::new(), blocks_left: MAX_BLOCKS };
        archive.read_index(path).map_err(at_zip)?;
        Ok(archive)
    }

    fn read_index(&mut self, path: &Path) -> Result<(), String> {
        if self.zip.has_duplicate_names() {
            return Err("holds two files of one name; zip the pack afresh".to_owned());
        }
        let (mut expanded, mut largest) = (0_u64, (0, String::new()));
        for index in 0..self.zip.len() {
            let found = self.zip.by_index_data(index).map_err(cause)?;
            let name = found.name().map_err(cause)?.into_owned();
            if found.encrypted() {
                return Err("is encrypted; zip the pack again without a password".to_owned());
            }
            expanded = expanded.saturating_add(found.size());
            if found.size() > largest.0 {
                largest = (found.size(), quoted(&name));
            }
            let kind = match found.is_symlink() {
                true => EntryType::Link,
                false if name.ends_with(['/', '\\']) => EntryType::Folder,
                false => EntryType::File,
            };
            self.add(path, &name, kind, index)?;
        }
        if expanded > MAX_EXPANDED_BYTES {
            let (limit, largest) = (MAX_EXPANDED_BYTES >> 20, largest.1);
            return Err(format!(
                "would expand to over the limit of {limit} MiB; its largest file is {largest}"
            ));
        }
        Ok(())
    }

    /// Notes one entry, and the folders on the way to it.
    fn add(&mut self, zip: &Path, name: &str, kind: EntryType, index: usize) -> Result<(), String> {
        let parts = parts_of(name)?;
        if parts.iter().any(|part| is_hidden(part)) {
            return Ok(());
        }
        let mut folder = zip.to_owned();
        for (depth, part) in parts.iter().enumerate().take(MAX_DEPTH) {
            let kind = if depth + 1 == parts.len() { kind } else { EntryType::Folder };
            // Not `join`, for which a name with a colon in it may be a drive.
            let path = PathBuf::from(format!("{}/{part}", folder.display()));
            let entry = TreeEntry { name: part.to_lowercase(), path: path.clone(), kind, index };
            let earlier = self.folders.entry(folder).or_default().insert((*part).into(), entry);
            if earlier.is_some_and(|it| it.kind != EntryType::Folder || it.kind != kind) {
                return Err(format!("holds {} twice; zip the pack afresh", quoted(name)));
            }
            folder = path;
        }
        Ok(())
    }

    fn expand(&mut self, index: usize) -> Result<Vec<u8>, String> {
        let mut raw = self.zip.by_index_raw(index).map_err(cause)?;
        // A decompressor may set aside as much memory as a file claims to need.
        if raw.size() > text::MAX_BYTES as u64 {
            return Err(text::TOO_LARGE.to_owned());
        } else if is_padded(raw.compressed_size(), raw.size()) {
            return Err(TOO_MUCH_WORK.to_owned());
        }
        let (mut packed, mut bytes) = (Vec::new(), Vec::new());
        raw.read_to_end(&mut packed).map_err(cause)?;
        let blocks = count_blocks(raw.compression(), &packed, self.blocks_left);
        self.blocks_left = self.blocks_left.checked_sub(blocks).ok_or(TOO_MUCH_WORK)?;
        drop(raw);
        let contents = self.zip.by_index(index).map_err(cause)?;
        contents.take(text::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cause)?;
        let is_honest = !is_padded(packed.len() as u64, bytes.len() as u64);
        is_honest.then_some(bytes).ok_or_else(|| TOO_MUCH_WORK.to_owned())
    }
}

impl FileTree for ZipTree {
    fn list(&self, folder: &Path) -> Result<Vec<TreeEntry>, Problem> {
        Ok(self.folders.get(folder).into_iter().flat_map(BTreeMap::values).cloned().collect())
    }

    fn read(&mut self, file: &TreeEntry) -> Result<Vec<u8>, Problem> {
        self.expand(file.index).map_err(|cause| Problem::at_path(&file.path, cause))
    }
}

/// Refuses from the last few bytes what would take long, or much memory, even to list.
fn refuse_oversized(bytes: &mut impl ReadSeek) -> Result<(), String> {
    let mut start = [0; MAGIC.len()];
    let starts_as_zip = bytes.read_exact(&mut start).is_ok() && start == MAGIC;
    let length = bytes.seek(SeekFrom::End(0)).map_err(cause)?;
    match ZipIterable::try_new(bytes, Config::default()).map(|zip| zip.len()) {
        Ok(entries) if entries > MAX_ENTRIES => {
            Err(format!("has {entries} entries, which is over the limit of {MAX_ENTRIES} files"))
        }
        Err(_) if !starts_as_zip => Err("is neither a folder nor a zip, as a pack is".to_owned()),
        _ if length > MAX_ZIP_BYTES => {
            Err(format!("is over the limit of {} MiB for a zip", MAX_ZIP_BYTES >> 20))
        }
        counted => counted.map(drop).map_err(cause),
    }
}

/// The folders and the last name in `name`. Old Windows tools part them with backslashes.
fn parts_of(name: &str) -> Result<Vec<&str>, String> {
    if name.len() > MAX_NAME_BYTES {
        return Err(format!("{} is over the limit of {MAX_NAME_BYTES} bytes a name", quoted(name)));
    }
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")).collect();
    let is_drive = |part: &&str| part.len() == 2 && part.ends_with(':');
    let is_absolute =
        parts.first().is_some_and(|first| name.starts_with(['/', '\\']) || is_drive(first));
    if is_absolute || parts.contains(&"..") {
        return Err(format!("the path {} leads outside the pack; zip it afresh", quoted(name)));
    }
    Ok(parts)
}

fn cause(error: impl Into<ZipError>) -> String {
    match &error.into() {
        ZipError::Io(why) if why.kind() == ErrorKind::Unsupported => {
            format!("cannot be expanded ({why}); zip it with the usual method, Deflate")
        }
        ZipError::Io(why) if why.kind() == ErrorKind::QuotaExceeded => TOO_MUCH_WORK.to_owned(),
        ZipError::UnsupportedArchive(why) => format!("is a kind of zip that is not read: {why}"),
        error => format!("has been cut short or damaged ({error}); fetch a whole copy"),
    }
}
