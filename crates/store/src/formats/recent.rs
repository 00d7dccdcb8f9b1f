//! A recently opened photo as it is stored: its path, with a number for its order and the photo's id.

use piecefall_model::picture_ids::PhotoId;

/// The value of a row in the `recent_photos` table, whose key is the photo's path.
pub struct Recent {
    /// It is higher for a photo that was opened later.
    pub order: i64,
    /// `None` in a row from before format 5.
    pub photo: Option<PhotoId>,
}

pub fn write(order: i64, photo: &PhotoId) -> String {
    format!("{order} {}", photo.0)
}

pub fn read(text: &str) -> Recent {
    let mut words = text.split(' ');
    let order = words.next().and_then(|order| order.parse().ok()).unwrap_or(0);
    Recent {
        order,
        photo: words.next().map(|id| PhotoId(id.into())),
    }
}
