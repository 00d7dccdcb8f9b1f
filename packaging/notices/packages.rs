//! The packages that are built into the program, and their licence files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use serde::Deserialize;

use super::Outcome;

const TARGETS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "aarch64-apple-darwin",
];

/// What `cargo metadata` prints.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

/// One crate that the program depends on.
#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

fn cargo(args: &[&str]) -> Outcome<String> {
    let mut command = Command::new(env!("CARGO"));
    let run = command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(args)
        .arg("--locked")
        .stderr(Stdio::inherit())
        .output()?;
    if !run.status.success() {
        return Err(format!("cargo {} failed", args[0]).into());
    }
    Ok(String::from_utf8(run.stdout)?)
}

/// The metadata also lists what only builds or tests the program, so the tree says what counts.
pub fn built_in() -> Outcome<Vec<Package>> {
    let mut linked = BTreeSet::new();
    for target in TARGETS {
        let tree = cargo(&[
            "tree",
            "--edges=normal,no-proc-macro",
            "--prefix=none",
            "--no-dedupe",
            "--target",
            target,
        ])?;
        linked.extend(
            tree.lines()
                .filter(|line| !line.is_empty() && !line.starts_with("piecefall"))
                .map(str::to_owned),
        );
    }
    let Metadata { mut packages } = serde_json::from_str(&cargo(&["metadata", "--format-version=1"])?)?;
    packages.retain(|package| linked.remove(&format!("{} v{}", package.name, package.version)));
    match linked.first() {
        Some(other) => Err(format!("{other} is not from crates.io, as the preface says that all are").into()),
        None => Ok(packages),
    }
}

impl Package {
    pub fn owners(&self) -> String {
        let names: Vec<&str> = self
            .authors
            .iter()
            .filter_map(|author| author.split(" <").next())
            .collect();
        if names.is_empty() {
            format!("the authors of {}", self.name)
        } else {
            names.join(", ")
        }
    }

    /// All but the Apache licence and the Unlicense, which name no owner.
    pub fn licence_texts(&self) -> io::Result<Vec<String>> {
        let is_licence = |name: &str| name.starts_with("LICENSE") || name.starts_with("COPY");
        texts_in(&self.folder(""), |name| is_licence(name) && !name.contains("APACHE"))
    }

    /// The Apache licence asks that these be passed on. `rfd` keeps one beside some code that it borrowed.
    pub fn notice_texts(&self) -> io::Result<Vec<String>> {
        let mut texts = texts_in(&self.folder(""), |name| name.starts_with("NOTICE"))?;
        if self.name == "rfd" {
            texts.push(fs::read_to_string(
                self.folder("src/backend/xdg_desktop_portal/window_identifier/LICENSE"),
            )?);
        }
        Ok(texts)
    }

    /// A package's own licence need not mention its fonts.
    pub fn font_texts(&self) -> io::Result<Vec<String>> {
        let fonts = self.folder("fonts");
        if fonts.is_dir() {
            texts_in(&fonts, |name| name.contains(".TXT"))
        } else {
            Ok(Vec::new())
        }
    }

    fn folder(&self, name: &str) -> PathBuf {
        self.manifest_path.with_file_name(name)
    }
}

/// `is_wanted` is given each file's name in capitals.
fn texts_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_file() && is_wanted(&entry.file_name().to_string_lossy().to_uppercase()) {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}
