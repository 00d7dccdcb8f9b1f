//! The dates and captions in an XMP packet.

use roxmltree::{Document, Node};

use super::{DateKind, Findings};

/// The rest of a larger packet is not read.
pub(super) const MAX_BYTES: usize = 4 << 20;
/// No sound packet has this many elements.
const MAX_NODES: u32 = 100_000;

const EXIF: &str = "http://ns.adobe.com/exif/1.0/";
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const DATES: [((&str, &str), DateKind); 4] = [
    ((EXIF, "DateTimeOriginal"), DateKind::Taken),
    (("http://ns.adobe.com/photoshop/1.0/", "DateCreated"), DateKind::Taken),
    ((EXIF, "DateTimeDigitized"), DateKind::Digitised),
    (("http://ns.adobe.com/xap/1.0/", "CreateDate"), DateKind::Digitised),
];

pub(super) fn read(packet: &[u8], findings: &mut Findings) {
    let text = String::from_utf8_lossy(without_padding(packet));
    let options = roxmltree::ParsingOptions {
        nodes_limit: MAX_NODES,
        ..Default::default()
    };
    let Ok(document) = Document::parse_with_options(&text, options) else {
        return;
    };
    // Only the top level is about this photo. Deeper down are the pictures that were pasted into it.
    let Some(top) = document.descendants().find(|node| node.has_tag_name((RDF, "RDF"))) else {
        return;
    };
    let property = |name| top.children().find_map(|description| value(description, name));
    for (name, kind) in DATES {
        findings.add_day(kind, property(name).unwrap_or_default());
    }
    for name in ["title", "description"] {
        findings.add_caption(property((DUBLIN_CORE, name)).unwrap_or_default());
    }
}

/// Writers leave zeros after a packet, which are not XML.
fn without_padding(packet: &[u8]) -> &[u8] {
    &packet[..memchr::memrchr(b'>', packet).map_or(0, |last| last + 1)]
}

/// A property's value, which is an attribute, an element's text, or the first item of a list.
fn value<'a>(description: Node<'a, '_>, name: (&str, &str)) -> Option<&'a str> {
    description.attribute(name).or_else(|| {
        let element = description.children().find(|child| child.has_tag_name(name))?;
        let mut texts = element.descendants().filter_map(|node| node.text());
        texts.find(|text| !text.trim().is_empty())
    })
}
