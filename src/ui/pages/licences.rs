//! The licences page, which lists the licences of the libraries and fonts in the program.

use egui::{CollapsingHeader, Ui};

use crate::licences;
use crate::licences::LicenceText;
use crate::ui::pages::frame::{LARGE, Page, PageBody, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::{Scene, theme, widgets};

pub static PAGE: Page = Page {
    link: PageLink {
        name: "licences",
        icon: icon::DOCUMENT,
        keys: None,
    },
    size: LARGE,
    hides_game: true,
    open: |_, _| Some(Box::new(Licences::new())),
};

const PACKAGES_IN_A_HEADING: usize = 3;

/// The contents of the licences page: each heading, with the licence texts under it.
struct Licences(Vec<(String, Vec<LicenceText>)>);

impl Licences {
    fn new() -> Self {
        let notices = licences::notices();
        let groups = notices.chunk_by(|one, next| heading(one) == heading(next));
        Self(groups.map(|alike| (heading(&alike[0]), alike.to_vec())).collect())
    }
}

impl PageBody for Licences {
    fn show(&mut self, ui: &mut Ui, _: &mut PageData, _: &mut Scene) {
        scrolled(ui, |ui| {
            ui.label(licences::preface());
            for (index, (heading, alike)) in self.0.iter().enumerate() {
                let shown = CollapsingHeader::new(heading).id_salt(index).show(ui, |ui| {
                    for notice in alike {
                        ui.label(widgets::caption(notice.packages));
                        ui.label(widgets::text(notice.text, theme::regular(13.5), theme::TEXT));
                    }
                });
                widgets::focus_ring(ui, &shown.header_response, theme::ROUNDING);
            }
        });
    }
}

fn heading(notice: &LicenceText) -> String {
    let mut packages: Vec<&str> = notice.packages.split(", ").collect();
    if packages.len() > PACKAGES_IN_A_HEADING {
        packages.splice(PACKAGES_IN_A_HEADING.., ["…"]);
    }
    format!("{}: {}", notice.licence, packages.join(", "))
}
