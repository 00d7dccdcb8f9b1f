//! Decoding HEIC, an iPhone's usual format. The decoder turns the picture upright, so the EXIF orientation is ignored.

use super::{DecodedPhoto, Decoding, Format, PhotoError};

#[cfg(feature = "heic")]
pub(super) fn decode(bytes: &[u8], decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    use heifer::heifer_isobmff::HeifFile;
    use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
    use image::{DynamicImage, ImageBuffer};

    use super::colour;

    let failure =
        |error: heifer::Error| PhotoError::of_decoder(Format::Heic, matches!(error, heifer::Error::Unsupported(_)));
    let file = HeifFile::parse(bytes).map_err(|error| failure(error.into()))?;
    // A grid may leave its colour space to its tiles.
    let items =
        std::iter::once(file.primary_id).chain(file.referenced_items(file.primary_id, b"dimg").first().copied());
    let icc = items.clone().find_map(|item| file.icc_profile(item).ok().flatten());
    let code_points = items
        .clone()
        .filter_map(|item| file.item_properties(item).ok())
        .flatten()
        .find_map(|property| match property {
            Property::Color(ColorInfo::Nclx {
                primaries, transfer, ..
            }) => Some([*primaries, *transfer]),
            _ => None,
        });
    let in_stream = || items.clone().find_map(|item| code_points_in_stream(&file, item));
    let code_points = code_points.or_else(in_stream);
    let profile = colour::heif_profile(icc, code_points);
    let is_hdr = colour::is_hdr(profile.as_ref());
    if let Ok(Some(size)) = file.image_size(file.primary_id) {
        // The planes of 16-bit samples are held beside the pixels.
        decoding.admit(size.into(), if is_hdr { 14 } else { 8 })?;
    } else {
        decoding.take_turn()?;
    }
    let pixels = if is_hdr {
        let image = heifer::decode(bytes).map_err(failure)?;
        ImageBuffer::from_raw(image.width, image.height, colour::widened(image.data, image.bit_depth))
            .map(DynamicImage::ImageRgba16)
    } else {
        let image = heifer::decode_rgba8(bytes, &heifer::Options::default()).map_err(failure)?;
        ImageBuffer::from_raw(image.width, image.height, image.data).map(DynamicImage::ImageRgba8)
    };
    Ok(DecodedPhoto::upright(
        pixels.ok_or(PhotoError::Undecodable(Format::Heic))?,
        profile,
    ))
}

/// Reads the code points for primaries and transfer from the HEVC data. Some encoders state the colour space only
/// there.
#[cfg(feature = "heic")]
fn code_points_in_stream(file: &heifer::heifer_isobmff::HeifFile, item: u32) -> Option<[u16; 2]> {
    use heifer::heifer_hevc_dec::nal::NalUnit;
    use heifer::heifer_hevc_dec::params::ParameterSets;

    let mut sets = ParameterSets::default();
    for unit in &file.hevc_config(item).ok()??.nal_units {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usability = sets.sps.iter().flatten().find_map(|sequence| sequence.vui.as_ref())?;
    Some([usability.colour_primaries, usability.transfer_characteristics].map(u16::from))
}

#[cfg(not(feature = "heic"))]
pub(super) fn decode(_: &[u8], _: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    Err(PhotoError::Variant(Format::Heic, super::Variant::Compression("HEVC")))
}
