//! Measures the launch, today's pick and the pages' frames with a large album, in the whole app without drawing.

mod common;
#[path = "../tests/support/dated_photo.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod dated_photo;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use common::{Headless, jpeg, kept, median, millis};
use dated_photo::with_date;

const PER_FOLDER: usize = 100;

/// Makes an album of `count` photos in nested folders. One file in fifty is no picture, and each folder has a link back
/// to the top. To save the disk, one photo in a hundred has 12 MP, and the others are too small to be chosen.
fn album(count: usize) -> PathBuf {
    kept(&format!("album of {count} different photos"), |album| {
        let large = fs::read(jpeg(4000, 3000)).expect("a photo");
        let small = fs::read(jpeg(400, 300)).expect("a photo");
        for number in 0..count {
            let folder = album.join(format!("{}/{}", number / 5000, number / PER_FOLDER));
            if number % PER_FOLDER == 0 {
                fs::create_dir_all(&folder).expect("a folder");
                #[cfg(unix)]
                std::os::unix::fs::symlink(album, folder.join("loop")).expect("a link");
            }
            let year = 2005 + number / PER_FOLDER % 20;
            let photo = match number % PER_FOLDER {
                0 => with_date(&large, Some(&format!("{year}:06:15"))),
                49 | 99 => b"no picture".to_vec(),
                _ => with_date(&small, Some(&format!("{year}:{:02}:01", 1 + number % 12))),
            };
            // What follows a JPEG's end is part of its fingerprint.
            let unique = [photo, number.to_string().into()].concat();
            fs::write(folder.join(format!("IMG_{number}.jpg")), unique).expect("a file");
        }
    })
}

/// Runs frames until `is_done`. Gives the time that this took, and the longest frame.
fn until(window: &mut Headless, is_done: impl Fn(&Headless) -> bool) -> (f64, f64) {
    let start = Instant::now();
    let mut longest = Duration::ZERO;
    loop {
        longest = longest.max(window.frame());
        assert!(start.elapsed() < Duration::from_mins(1), "it never happens");
        if is_done(window) {
            return (millis(start.elapsed()), millis(longest));
        }
        std::thread::sleep(Duration::from_millis(8));
    }
}

fn measure(count: usize, folder: PathBuf) {
    let mut window = Headless::open(tempfile::tempdir().expect("a folder"), None, "");
    window.settle();
    window.app.add_album(Path::new("/an unplugged drive").into());
    window.app.add_album(folder);
    let (known, first) = until(&mut window, |window| window.app.album_photo_count() > Some(0));
    let (chosen, second) = until(&mut window, |window| window.app.is_todays_photo_chosen());
    let (dated, third) = until(&mut window, |window| !window.app.is_busy());
    assert_eq!(window.app.album_photo_count(), Some(count - count / 50));
    let longest = first.max(second).max(third);
    println!(
        "{count} photos, first added: the first are known after {known:.0} ms, today's pick {chosen:.0} ms later, all are read {dated:.0} ms after that; longest frame {longest:.1} ms"
    );

    window.app.open_page("gallery");
    let (shown, longest) = until(&mut window, |window| !window.app.is_busy());
    let frame = median((0..300).map(|_| window.frame()).collect());
    println!("  the gallery: complete after {shown:.0} ms, longest frame {longest:.1} ms, then {frame:.2} ms a frame");
    let mut launches = Vec::new();
    let mut picks = Vec::new();
    let mut longest = 0.0_f64;
    for _ in 0..7 {
        let data = window.quit();
        let start = Instant::now();
        window = Headless::open(data, None, "");
        window.frame();
        launches.push(start.elapsed());
        until(&mut window, |window| window.app.is_todays_photo_chosen());
        picks.push(start.elapsed());
        longest = longest.max(until(&mut window, |window| !window.app.is_busy()).1);
    }
    println!(
        "  from a later launch: first frame {:.0} ms, today's pick {:.0} ms, longest frame of the scan {longest:.1} ms",
        median(launches),
        median(picks)
    );
}

fn main() {
    let mut launches = Vec::new();
    let mut window = Headless::open(tempfile::tempdir().expect("a folder"), None, "");
    for _ in 0..7 {
        window.settle();
        let data = window.quit();
        let start = Instant::now();
        window = Headless::open(data, None, "");
        window.frame();
        launches.push(start.elapsed());
    }
    println!("No album: first frame {:.0} ms", median(launches));
    for count in [50, 50_000] {
        measure(count, album(count));
    }
}
