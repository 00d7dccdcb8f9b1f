//! The crop and quarter turn that a player may choose before cutting.

use std::hash::{Hash, Hasher};

/// No crop has fewer pixels a side than the smallest photo.
const MIN_SIDE: u32 = 16;

/// Which part of a photo becomes the puzzle, and which way up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// Clockwise quarter turns, from 0 to 3. The photo is turned before it is cropped.
    pub quarter_turns: u8,
    /// Left, top, right and bottom, as shares of the turned photo.
    pub crop: [f32; 4],
}

/// A crop is never NaN.
impl Eq for Framing {}

impl Hash for Framing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.quarter_turns, self.crop.map(|share| (share * 1e4) as i32)).hash(state);
    }
}

impl Framing {
    pub const WHOLE: Self = Self {
        quarter_turns: 0,
        crop: [0.0, 0.0, 1.0, 1.0],
    };

    /// The same part of the photo, one more quarter turn clockwise.
    pub fn turned(self) -> Self {
        let [left, top, right, bottom] = self.crop;
        Self {
            quarter_turns: (self.quarter_turns + 1) % 4,
            crop: [1.0 - bottom, left, 1.0 - top, right],
        }
    }

    pub fn turned_size(self, [width, height]: [u32; 2]) -> [u32; 2] {
        if self.quarter_turns % 2 == 1 {
            [height, width]
        } else {
            [width, height]
        }
    }

    /// The start and length of the crop along each axis of the turned photo. It is never too small to cut.
    pub fn window(self, size: [u32; 2]) -> [(u32, u32); 2] {
        let size = self.turned_size(size);
        [0, 1].map(|axis| {
            let pixel = |share: f32| (share * size[axis] as f32).round() as u32;
            let length = pixel(self.crop[axis + 2])
                .saturating_sub(pixel(self.crop[axis]))
                .max(MIN_SIDE)
                .min(size[axis]);
            (pixel(self.crop[axis]).min(size[axis] - length), length)
        })
    }

    /// The width and height of the crop, in pixels.
    pub fn size(self, photo_size: [u32; 2]) -> [u32; 2] {
        self.window(photo_size).map(|(_, length)| length)
    }
}
