//! The desktop's usual folders. None of them is read here.

use std::path::{Path, PathBuf};

/// The folders in which the player's pictures are likely to be.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub home: PathBuf,
    /// The pictures folder. `None` if there is none, or only the home folder stands for it.
    pub pictures: Option<PathBuf>,
    pub wallpapers: Vec<PathBuf>,
}

impl Places {
    pub fn of_this_desktop() -> Self {
        let home = std::env::home_dir().unwrap_or_else(|| "/".into());
        let named = directories::UserDirs::new().and_then(|dirs| Some(dirs.picture_dir()?.to_owned()));
        let pictures = named
            .into_iter()
            .chain([home.join("Pictures")])
            .find(|folder| *folder != home && folder.is_dir());
        Self {
            home,
            pictures,
            wallpapers: wallpaper_folders(),
        }
    }

    /// Where browsing starts, and where a file is saved when no dialog can ask.
    pub fn start(&self) -> &Path {
        self.pictures.as_ref().unwrap_or(&self.home)
    }
}

fn wallpaper_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(windows) = std::env::var_os("SystemRoot") {
        folders.push(Path::new(&windows).join("Web").join("Wallpaper"));
    }
    let own_data = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    for data in own_data.into_iter().chain(["/usr/share".into()]) {
        folders.extend(["backgrounds", "wallpapers"].map(|name| data.join(name)));
    }
    folders.push("/System/Library/Desktop Pictures".into());
    folders.retain(|folder| folder.is_dir());
    folders
}
