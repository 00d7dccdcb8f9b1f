//! The notices of the libraries and fonts in the program. `packaging/notices` writes them.

pub const TEXT: &str = include_str!("../assets/NOTICES.txt");

const RULE: &str = "\n\n================================================================================\n";

/// The text of one licence, with its name and the packages that it covers.
#[derive(Clone, Debug)]
pub struct LicenceText {
    pub licence: &'static str,
    /// The packages' names, with commas between them.
    pub packages: &'static str,
    pub text: &'static str,
}

pub fn preface() -> &'static str {
    TEXT.split(RULE).next().unwrap_or_default()
}

pub fn notices() -> Vec<LicenceText> {
    let notice = |section: &'static str| {
        let (heading, text) = section.split_once("\n\n")?;
        let (licence, packages) = heading.split_once(": ")?;
        Some(LicenceText {
            licence,
            packages,
            text,
        })
    };
    TEXT.split(RULE).skip(1).filter_map(notice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notice_is_read_and_the_fonts_and_the_copyleft_code_have_theirs() {
        let notices = notices();
        assert_eq!(notices.len(), TEXT.matches(RULE).count());
        assert!(!TEXT.contains("<year>"));
        for (package, words) in [
            ("option-ext", "Mozilla Public License"),
            ("notosans", "SIL OPEN FONT LICENSE"),
        ] {
            assert!(
                notices
                    .iter()
                    .any(|notice| notice.packages.contains(package) && notice.text.contains(words))
            );
        }
    }
}
