//! `piecefall album` lists the photos that an album finds in a folder, with their days.

use std::path::Path;
use std::time::Duration;

use piecefall_albums::{Album, LeftOut, PhotoFile};
use piecefall_jobs::Progress;
use piecefall_model::clock;
use serde_json::{Value, json};

use super::CliError;
use super::args::AlbumArgs;

pub(super) fn run(args: &AlbumArgs) -> Result<String, CliError> {
    let folder = &args.folder;
    let refuse = |why: std::io::Error| CliError::Refused(format!("cannot read the folder {}: {why}", folder.display()));
    folder.read_dir().map_err(refuse)?;
    let progress = Progress::default();
    let album = Album::empty(folder.clone())
        .walked(clock::today(), &progress)
        .read_further(Duration::MAX, &progress);
    if album.is_away {
        return Err(refuse(std::io::ErrorKind::NotFound.into()));
    }
    Ok(if args.json { as_json(&album) } else { for_people(&album) })
}

/// A path within the album, with `/` between its names on every system.
fn relative(path: &Path, album: &Album) -> String {
    let names = path.strip_prefix(&album.folder).unwrap_or(path).iter();
    names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn as_json(album: &Album) -> String {
    let describe = |photo: &PhotoFile| {
        let taken = photo.taken.map(|day| day.to_string());
        json!({"path": relative(&photo.path, album), "taken": taken})
    };
    json!({"photos": album.photos.iter().map(describe).collect::<Value>()}).to_string()
}

fn for_people(album: &Album) -> String {
    // A file's name must not be able to steer the terminal.
    let shown = |path: &Path| relative(path, album).replace(char::is_control, "\u{fffd}");
    let mut lines = Vec::new();
    for photo in album.photos.iter() {
        let day = photo.taken.map_or("no date".into(), |day| day.to_string());
        lines.push(format!("{day:10}  {}", shown(&photo.path)));
    }
    let left_out = album.all_left_out();
    if !left_out.is_empty() {
        lines.push("\nLeft out:".into());
    }
    for (path, why) in &left_out {
        lines.push(format!("  {}: {}", shown(path), reason(why, shown)));
    }
    let dated = album.photos.iter().filter(|photo| photo.taken.is_some()).count();
    lines.push(format!(
        "\nPhotos: {}. With a date: {dated}. Only in the cloud: {}.",
        album.photos.len(),
        album.cloud_count
    ));
    lines.join("\n").trim_start().to_owned()
}

fn reason(why: &LeftOut, shown: impl Fn(&Path) -> String) -> String {
    let words = match why {
        LeftOut::Hidden => "hidden",
        LeftOut::WasteBin => "waste bin",
        LeftOut::Snapshots => "a drive's snapshots",
        LeftOut::Thumbnails => "thumbnails",
        LeftOut::SystemFolder => "a system's own folder",
        LeftOut::ProgramBundle => "a program's own library",
        LeftOut::NoMedia => "marked .nomedia",
        LeftOut::OnlyInCloud => "only in the cloud",
        LeftOut::Unreadable => "cannot be read",
        LeftOut::NotAPicture => "not a picture that Piecefall opens",
        LeftOut::OtherSize => "a smaller size of a wallpaper",
        LeftOut::TooMany => "the album is at its limit",
        LeftOut::SameShotAs(other) => return format!("the same shot as {}", shown(other)),
    };
    words.to_owned()
}
