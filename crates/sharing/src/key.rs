//! The secrets in a table's links.

use rand::TryRng;
use rand::rngs::SysRng;
use subtle::ConstantTimeEq;

/// 128 random bits from the system, in hexadecimal.
#[derive(Clone, Debug)]
pub(crate) struct Key(String);

impl Key {
    pub fn fresh() -> Self {
        let mut bytes = [0; 16];
        SysRng
            .try_fill_bytes(&mut bytes)
            .expect("every supported system has random numbers");
        Self(format!("{:032x}", u128::from_be_bytes(bytes)))
    }

    /// Whether `text` is this key. The time that it takes tells nothing of how near a guess was.
    pub fn is(&self, text: &str) -> bool {
        self.0.as_bytes().ct_eq(text.as_bytes()).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
