//! The page that invites guests to the table: the code to scan, and who has come.

use egui::{Align, Align2, ComboBox, Label, Layout, Sense, Ui, UiBuilder, Vec2, vec2};
use piecefall_sharing::{Guest, LocalAddress};

use crate::ui::jigsaw::command::SharingCommand;
use crate::ui::jigsaw::sharing::{self, Obstacle, SharingInfo};
use crate::ui::pages::frame::{Page, PageBody, PageData, scrolled, section};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::{AppCommand, CopyRequest};
use crate::ui::toolkit::qr_code::QrPicture;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

const CODE_SIDE: f32 = 288.0;
const ROW_HEIGHT: f32 = 30.0;
/// If nobody has come after this long, the page says what may be in the way.
const PATIENCE_SECS: f64 = 15.0;

pub static PAGE: Page = Page {
    link: page_link::INVITE,
    size: vec2(720.0, 480.0),
    hides_game: false,
    open: |_, scene| {
        Some(Box::new(InvitePage {
            code: QrPicture::default(),
            opened_at: scene.now,
        }))
    },
};

/// The state of the open page.
struct InvitePage {
    code: QrPicture,
    opened_at: f64,
}

impl PageBody for InvitePage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let Some(puzzle) = data.puzzle else { return };
        let obstacle = Obstacle::of(&puzzle.info);
        let Some(sharing) = puzzle.sharing else {
            show_offer(ui, obstacle, puzzle.sharing_failure, scene);
            return;
        };
        let whole = ui.available_rect_before_wrap();
        let (body, foot) = whole.split_top_bottom_at_y(whole.max.y - theme::CONTROL_HEIGHT);
        let (left, right) = body.split_left_right_at_x(body.min.x + CODE_SIDE);
        self.show_code(&mut ui.new_child(UiBuilder::new().max_rect(left)), sharing, scene);
        let right = right
            .with_min_x(right.min.x + 24.0)
            .with_max_y(right.max.y - theme::GAP);
        scrolled(&mut ui.new_child(UiBuilder::new().max_rect(right)), |ui| {
            if sharing.shows_puzzle {
                ui.label(widgets::text(tr!("how-to-join"), theme::regular(16.0), theme::TEXT));
                if let Some(failure) = puzzle.sharing_failure {
                    ui.colored_label(theme::URGENT, failure);
                }
            } else {
                show_offer(ui, obstacle, puzzle.sharing_failure, scene);
            }
            ui.label(widgets::caption(tr!("about-sharing")));
            self.show_guests(ui, sharing, scene);
        });
        let row = UiBuilder::new()
            .max_rect(foot)
            .layout(Layout::right_to_left(Align::Center));
        let ui = &mut ui.new_child(row);
        let back = Button::of(AppCommand::ClosePage)
            .label(tr!("to-the-puzzle"))
            .icon(icon::JIGSAW);
        back.primary(sharing.shows_puzzle).show(ui, scene);
        Button::of(SharingCommand::Stop).show(ui, scene);
    }
}

/// Says why the puzzle on show is not shared, with the button that shares it.
fn show_offer(ui: &mut Ui, obstacle: Option<Obstacle>, failure: Option<&str>, scene: &mut Scene) {
    let (why, remedy) = match (obstacle, failure) {
        (Some(Obstacle::Tiles), _) => (tr!("share-not-tiles"), tr!("switch-to-pieces")),
        (Some(Obstacle::TooManyPieces), _) => (tr!("share-too-many"), tr!("cut-into-fewer")),
        (Some(Obstacle::Solved), _) => (tr!("share-solved"), tr!("play-again")),
        (None, Some(failure)) => (failure.to_owned(), tr!("share-try-again")),
        (None, None) => (tr!("share-not-yet"), tr!("share-this-puzzle")),
    };
    ui.label(widgets::text(why, theme::regular(16.0), theme::TEXT));
    Button::of(SharingCommand::ShareThisPuzzle)
        .label(remedy)
        .primary(true)
        .show(ui, scene);
}

impl InvitePage {
    fn show_code(&mut self, ui: &mut Ui, sharing: &SharingInfo, scene: &mut Scene) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let (square, response) = ui.allocate_exact_size(Vec2::splat(CODE_SIDE), Sense::hover());
        self.code.paint(ui.painter(), square, &sharing.link);
        widgets::describe(&response, || tr!("qr-code"));
        ui.horizontal(|ui| {
            ui.allocate_ui(
                vec2(CODE_SIDE - theme::CONTROL_HEIGHT - theme::GAP, theme::CONTROL_HEIGHT),
                |ui| {
                    ui.add(Label::new(widgets::caption(&sharing.link)).wrap());
                },
            );
            if ui
                .add(Button::new(tr!("copy-link")).icon(icon::COPY).icon_only())
                .clicked()
            {
                scene.request(CopyRequest {
                    text: sharing.link.clone(),
                    news: tr!("link-copied"),
                });
            }
        });
        // Another address ends every guest's connection.
        if sharing.addresses.len() > 1 {
            ui.add_enabled_ui(sharing.guests_here().next().is_none(), |ui| {
                show_addresses(ui, sharing, scene);
            });
        }
    }

    fn show_guests(&self, ui: &mut Ui, sharing: &SharingInfo, scene: &mut Scene) {
        section(ui, tr!("guests"));
        for guest in &sharing.guests {
            ui.push_id(guest.id, |ui| show_guest(ui, guest, scene));
        }
        if !sharing.guests.is_empty() {
            return;
        }
        ui.label(tr!("nobody-yet"));
        let wait = self.opened_at + PATIENCE_SECS - scene.now;
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        } else {
            ui.colored_label(
                theme::BEAM,
                tr!("why-nobody", port = sharing.address.port().to_string()),
            );
        }
    }
}

fn show_addresses(ui: &mut Ui, sharing: &SharingInfo, scene: &mut Scene) {
    let label = |address: &LocalAddress| format!("{} ({})", address.ip, address.interface);
    let is_chosen = |address: &LocalAddress| address.ip == sharing.address.ip();
    let chosen = sharing.addresses.iter().find(|address| is_chosen(address));
    ui.horizontal(|ui| {
        let name = ui.label(tr!("network"));
        let list = ComboBox::from_id_salt("network").width(ui.available_width()).truncate();
        let list = list
            .selected_text(chosen.map_or(sharing.address.ip().to_string(), label))
            .show_ui(ui, |ui| {
                for address in &sharing.addresses {
                    if ui.selectable_label(is_chosen(address), label(address)).clicked() && !is_chosen(address) {
                        scene.request(SharingCommand::ListenOn(address.ip));
                    }
                }
            });
        list.response.labelled_by(name.id);
    });
}

fn show_guest(ui: &mut Ui, guest: &Guest, scene: &mut Scene) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let remove = Button::of(SharingCommand::Remove(guest.id))
                .named(&guest.name)
                .explained(tr!("about-removing"));
            remove.small().quiet().height(ROW_HEIGHT).show(ui, scene);
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
            let (words, ink) = if guest.is_here {
                (guest.name.clone(), theme::TEXT)
            } else {
                (tr!("guest-is-away", name = guest.name.as_str()), theme::TEXT_QUIET)
            };
            ui.painter()
                .circle_filled(rect.left_center() + vec2(8.0, 0.0), 7.0, sharing::colour_of(guest));
            let room = rect.with_min_x(rect.min.x + 24.0);
            widgets::paint_line(
                ui.painter(),
                room,
                Align2::LEFT_CENTER,
                &words,
                theme::bold(theme::BODY),
                ink,
            );
            widgets::describe(&response, || words.clone());
        });
    });
}
