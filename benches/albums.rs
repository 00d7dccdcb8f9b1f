//! Measures the launch, today's pick and the pages' frames with a large album, in the whole app without drawing.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use common::{Headless, jpeg, kept, median, millis};

const PER_FOLDER: usize = 100;

/// Copies a JPEG, and adds an EXIF segment that says only when the photo was taken.
fn dated(jpeg: &[u8], day: &str) -> Vec<u8> {
    let value = exif::Value::Ascii(vec![format!("{day} 12:00:00").into_bytes()]);
    let field = exif::Field {
        tag: exif::Tag::DateTimeOriginal,
        ifd_num: exif::In::PRIMARY,
        value,
    };
    let mut writer = exif::experimental::Writer::new();
    let mut exif = std::io::Cursor::new(Vec::new());
    writer.push_field(&field);
    writer.write(&mut exif, true).expect("it is written");
    let length = (exif.get_ref().len() as u16 + 8).to_be_bytes();
    [
        &jpeg[..2],
        &[0xff, 0xe1],
        &length,
        b"Exif\0\0",
        exif.get_ref(),
        &jpeg[2..],
    ]
    .concat()
}

/// Makes an album of `count` hard links to twelve 12 MP photos, in nested folders. One file in fifty is no picture, and
/// each folder has a link back to the top.
fn album(count: usize) -> PathBuf {
    kept(&format!("album of {count}"), |album| {
        let photo = fs::read(jpeg(4000, 3000)).expect("a photo");
        let originals = album.join(".originals");
        fs::create_dir_all(&originals).expect("a folder");
        for month in 1..=12 {
            fs::write(
                originals.join(month.to_string()),
                dated(&photo, &format!("2019:{month:02}:15")),
            )
            .expect("a file");
        }
        fs::write(originals.join("0"), "no picture").expect("a file");
        for number in 0..count {
            let folder = album.join(format!("{}/{}", number / 5000, number / PER_FOLDER));
            if number % PER_FOLDER == 0 {
                fs::create_dir_all(&folder).expect("a folder");
                #[cfg(unix)]
                std::os::unix::fs::symlink(album, folder.join("loop")).expect("a link");
            }
            let original = if number % 50 == 49 { 0 } else { 1 + number % 12 };
            fs::hard_link(
                originals.join(original.to_string()),
                folder.join(format!("IMG_{number}.jpg")),
            )
            .expect("a link");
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
    let (known, first) = until(&mut window, |window| window.app.album_photo_count() == Some(count));
    let (chosen, second) = until(&mut window, |window| window.app.is_todays_photo_chosen());
    let (dated, third) = until(&mut window, |window| !window.app.is_busy());
    let longest = first.max(second).max(third);
    println!(
        "{count} photos, first added: known after {known:.0} ms, today's pick {chosen:.0} ms later, all done {dated:.0} ms after that; longest frame {longest:.1} ms"
    );

    for page in ["gallery", "albums"] {
        window.app.open_page(page);
        window.settle();
        println!(
            "  a frame of the {page} page: {:.2} ms",
            median((0..300).map(|_| window.frame()).collect())
        );
    }
    let mut launches = Vec::new();
    let mut picks = Vec::new();
    for _ in 0..7 {
        let data = window.quit();
        let start = Instant::now();
        window = Headless::open(data, None, "");
        window.frame();
        launches.push(start.elapsed());
        until(&mut window, |window| window.app.is_todays_photo_chosen());
        picks.push(start.elapsed());
        window.settle();
    }
    println!(
        "  from a later launch: first frame {:.0} ms, today's pick {:.0} ms",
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
