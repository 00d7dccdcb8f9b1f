//! Finding the files of an album, and which of them have to be read.
//!
//! It lists one folder at a time with `folder::list`, as the gallery does, so both skip the same files. `walkdir`
//! would save nothing: it enters a folder again through each link to it, and does not give a folder's files together.

use std::collections::{HashMap, HashSet};
use std::fs::Metadata;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use jiff::civil::Date;
use piecefall_jobs::Progress;
use piecefall_model::clock;

use crate::album::{AlbumFile, UnreadFile};
use crate::folder::{self, Listing};
use crate::{Album, LeftOut, is_anniversary, left_out, sidecar};

/// The rest of a larger album is left out.
const MAX_FILES: usize = 500_000;

/// A walk through an album's folders, with what it has found so far.
struct Walk<'a> {
    before: &'a Album,
    known: HashMap<&'a Path, &'a AlbumFile>,
    today: Date,
    files: Vec<AlbumFile>,
    /// Each with its place in the order of reading.
    unread: Vec<((bool, u64), UnreadFile)>,
    left_out: Vec<(PathBuf, LeftOut)>,
}

impl Album {
    /// This album with the files that are in its folder now. Those that are new or have changed wait to be read.
    pub fn walked(&self, today: Date, progress: &Progress) -> Self {
        if !self.is_reachable() {
            return self.away();
        }
        let mut walk = Walk {
            before: self,
            known: self.files.iter().map(|file| (&*file.path, file)).collect(),
            today,
            files: Vec::new(),
            unread: Vec::new(),
            left_out: Vec::new(),
        };
        walk.run(progress);
        if !self.is_reachable() {
            return self.away();
        }
        walk.keep_the_unreadable();
        walk.unread.sort_by_key(|(order, _)| *order);
        let walked = Self {
            unread: walk.unread.into_iter().map(|(_, file)| file).collect(),
            cloud_count: walk
                .left_out
                .iter()
                .filter(|(_, why)| *why == LeftOut::OnlyInCloud)
                .count(),
            left_out: walk.left_out.into(),
            is_away: false,
            ..self.clone()
        };
        walked.with_files(walk.files)
    }
}

impl Walk<'_> {
    fn run(&mut self, progress: &Progress) {
        let top = &self.before.folder;
        let real_top = real(top);
        // A link to a folder above the album would lead through much that was never asked for.
        let mut visited: HashSet<PathBuf> = real_top.ancestors().skip(1).map(Path::to_owned).collect();
        let mut waiting = vec![top.clone()];
        while let Some(next) = waiting.pop()
            && !progress.is_cancelled()
        {
            let real_folder = real(&next);
            // A link may lead into a waste bin.
            let mut on_its_way = real_folder.ancestors().take_while(|above| !real_top.starts_with(above));
            let unwanted = on_its_way.find_map(left_out::by_folder_name);
            if let Some(why) = unwanted.or((self.files.len() >= MAX_FILES).then_some(LeftOut::TooMany)) {
                self.left_out.push((next, why));
                continue;
            }
            if !visited.insert(real_folder) {
                continue;
            }
            match folder::list(&next) {
                // A folder that the player adds is wanted, whatever it is marked or called.
                Ok(listing) if listing.is_marked_no_media && next != *top => {
                    self.left_out.push((next, LeftOut::NoMedia));
                }
                Ok(mut listing) => {
                    waiting.extend(listing.folders.drain(..).rev());
                    self.add_listing(listing);
                }
                Err(_) => self.left_out.push((next, LeftOut::Unreadable)),
            }
        }
    }

    /// Keeps what was known of the files and the folders that cannot be read just now.
    fn keep_the_unreadable(&mut self) {
        let unreadable = self.left_out.iter().filter(|(_, why)| *why == LeftOut::Unreadable);
        let paths: HashSet<&Path> = unreadable
            .map(|(path, _)| &**path)
            .filter(|path| path.try_exists().unwrap_or(true))
            .collect();
        if !paths.is_empty() {
            let is_within = |file: &&AlbumFile| file.path.ancestors().any(|above| paths.contains(above));
            self.files.extend(self.before.files.iter().filter(is_within).cloned());
        }
    }

    fn add_listing(&mut self, mut listing: Listing) {
        self.left_out.append(&mut listing.left_out);
        let largest_size = largest_wallpaper(&listing.photos).cloned();
        for path in listing.photos {
            if largest_size.as_ref().is_some_and(|largest| *largest != path) {
                self.left_out.push((path, LeftOut::OtherSize));
                continue;
            }
            let sidecars = if listing.sidecars.is_empty() {
                Vec::new()
            } else {
                sidecar::find(&path, |name| listing.sidecars.contains(name))
            };
            match path.metadata() {
                Ok(metadata) => self.add_file(path, &metadata, sidecars),
                Err(_) => self.left_out.push((path, LeftOut::Unreadable)),
            }
        }
    }

    fn add_file(&mut self, path: PathBuf, metadata: &Metadata, sidecars: Vec<PathBuf>) {
        let stamp = stamp(metadata, &sidecars);
        // Until it is read again, a changed file stays as it was known.
        let file = self
            .known
            .get(&*path)
            .map_or_else(|| AlbumFile::unread(path.into()), |&known| known.clone());
        if file.stamp != stamp || file.facts.is_err() {
            // A file was often last written on the day on which it was taken. The folders are read in no order, so
            // that the first to be known come from all over the album.
            let age = metadata
                .modified()
                .ok()
                .and_then(|moment| moment.duration_since(UNIX_EPOCH).ok());
            let may_be_of_today =
                age.is_some_and(|age| is_anniversary(clock::day_of(age.as_millis() as i64), self.today));
            let order = (!may_be_of_today, hash(file.path.parent()));
            self.unread.push((
                order,
                UnreadFile {
                    index: self.files.len(),
                    stamp,
                    sidecars,
                },
            ));
        }
        self.files.push(file);
    }
}

/// Some virtual drives on Windows can be listed, but cannot resolve a path.
fn real(folder: &Path) -> PathBuf {
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// A new Rust may hash otherwise, which costs only a scan.
fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A number that changes whenever a photo's file or one of its sidecars does.
fn stamp(photo: &Metadata, sidecars: &[PathBuf]) -> u64 {
    let of_file = |file: &Metadata| hash((file.len(), file.modified().ok(), status_changed(file)));
    let of_sidecars: Vec<_> = sidecars
        .iter()
        .map(|file| file.metadata().as_ref().map(of_file).ok())
        .collect();
    hash((of_file(photo), of_sidecars))
}

/// A program that corrects a date may put the file's time back, but it cannot put this back.
#[cfg(unix)]
fn status_changed(file: &Metadata) -> impl Hash {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn status_changed(file: &Metadata) -> impl Hash {
    file.created().ok()
}

/// Some desktops keep a wallpaper in many sizes, with names such as `1920x1080.jpg`, and a small copy that is just
/// called `screenshot`. Gives the largest, if the folder is of that kind.
fn largest_wallpaper(photos: &[PathBuf]) -> Option<&PathBuf> {
    let pixels = |path: &PathBuf| {
        let stem = path.file_stem()?.to_str()?;
        if stem == "screenshot" {
            return Some(0);
        }
        let (width, height) = stem.split_once('x')?;
        Some(u64::from(width.parse::<u32>().ok()?) * u64::from(height.parse::<u32>().ok()?))
    };
    if photos.iter().any(|path| pixels(path).is_none()) {
        return None;
    }
    photos.iter().max_by_key(|path| pixels(path))
}
