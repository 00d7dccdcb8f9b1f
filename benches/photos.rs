//! Measures how soon a photo is playable, and in how much memory. A photo given as an argument is timed too.

mod common;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use common::{Headless, jpeg, kept, median, memory, run_alone, timed};
use image::ImageEncoder;
use piecefall::internal::Dropped;

fn open(window: &mut Headless, photo: &Path) {
    window.input.dropped_files.push(Arc::new(Dropped(photo.to_owned())));
    window.finish_loading();
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.first().map(String::as_str) {
        Some("--peak") => {
            let window = Headless::start(&jpeg(16_320, 12_240), "");
            window.app.finish();
            println!("{:.0}", memory("VmHWM"));
        }
        Some("--twenty") => twenty_in_a_row(),
        _ => {
            [jpeg(4000, 3000), hdr_png(&jpeg(4000, 3000))]
                .into_iter()
                .chain(args.iter().map(PathBuf::from))
                .for_each(|photo| against_bare_decode(&photo));
            jpeg(16_320, 12_240);
            println!("200 MP JPEG, opened and stored: peak {} MiB", run_alone(&["--peak"]));
            println!("{}", run_alone(&["--twenty"]));
        }
    }
}

fn bare_decode(photo: &Path) {
    let bytes = std::fs::read(photo).expect("it is readable");
    #[cfg(feature = "heic")]
    if heifer::decode_rgba8(&bytes, &heifer::Options::default()).is_ok() {
        return;
    }
    if photo.extension().is_some_and(|extension| extension == "avif") {
        bare_avif(&bytes);
        return;
    }
    jxl_image_rs_integration::register_image_decoding_hook();
    image::load_from_memory(&bytes).expect("it decodes");
}

/// Decodes an AVIF on one thread, as the game does. The file must be one coded picture, and no grid.
fn bare_avif(bytes: &[u8]) {
    let file = oxideav_heif::HeifFileRef::parse_borrowed(bytes).expect("it is an AVIF");
    let root = oxideav_heif::build_primary_graph(&file).expect("it has a picture");
    let mut settings = re_rav1d::Settings::new();
    settings.set_n_threads(1);
    let mut decoder = re_rav1d::Decoder::with_settings(&settings).expect("it starts");
    decoder
        .send_data(
            file.item_data_owned(root.item.id).expect("it has data"),
            None,
            None,
            None,
        )
        .ok();
    decoder.get_picture().expect("it decodes");
}

/// Makes an HDR PNG that takes the JPEG's levels as PQ, so that its light parts are highlights.
fn hdr_png(jpeg: &Path) -> PathBuf {
    kept("hdr.png", |path| {
        let mut pixels = image::open(jpeg).expect("it decodes").into_rgb16();
        pixels.iter_mut().for_each(|level| *level = *level / 4 * 3);
        let mut encoder = image::codecs::png::PngEncoder::new(std::fs::File::create(path).expect("a file"));
        encoder
            .set_icc_profile(moxcms::ColorProfile::new_bt2020_pq().encode().expect("a profile"))
            .expect("PNG takes one");
        image::DynamicImage::from(pixels)
            .write_with_encoder(encoder)
            .expect("it is written");
    })
}

fn against_bare_decode(photo: &Path) {
    let bare = median((0..7).map(|_| timed(|| bare_decode(photo))).collect());
    let opening = |_| {
        let mut window = Headless::start(&jpeg(640, 480), "");
        window.app.finish();
        let time = timed(|| open(&mut window, photo));
        window.app.finish();
        time
    };
    let playable = median((0..7).map(opening).collect());
    println!(
        "{}: bare decode {bare:.0} ms, playable in {playable:.0} ms, {:.1} times",
        photo.file_name().unwrap_or_default().display(),
        playable / bare
    );
}

fn twenty_in_a_row() {
    let photos = [jpeg(4000, 3000), jpeg(3000, 4000), jpeg(6000, 4000), jpeg(4032, 3024)];
    let mut window = Headless::start(&photos[0], "");
    let resident = photos.iter().cycle().take(20).map(|photo| {
        open(&mut window, photo);
        window.app.finish();
        memory("VmRSS")
    });
    let every_fourth: Vec<String> = resident.skip(3).step_by(4).map(|mib| format!("{mib:.0}")).collect();
    println!(
        "resident after 4, 8, 12, 16 and 20 photos of 12 to 24 MP: {} MiB",
        every_fourth.join(", ")
    );
}
