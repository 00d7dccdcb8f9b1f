//! The trays' buttons, and the strip that shows what the open one holds.

use egui::emath::TSTransform;
use egui::{
    Align2, Area, Color32, Frame, Id, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::hand::{Hand, Hold};
use super::paint::Quads;
use super::sprites::Stage;
use super::{TableView, laid_pieces, to_point, to_rect};
use crate::rules::jigsaw::pieces::{GroupId, Move, Rest, Table, Tray, TrayId};
use crate::ui::art::icon;
use crate::ui::command::TableCommand;
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, theme};
use crate::words::tr;

const SLOT: f32 = 76.0;
const MAX_NAME_CHARS: usize = 24;

#[derive(Debug, Default)]
pub(super) struct Trays {
    pub open: Option<TrayId>,
    /// The share of the table that the open tray hides.
    pub covers: f32,
    was_open: Option<TrayId>,
    /// The open tray's name, while it is being typed.
    typed: Option<String>,
    scroll_to: Option<GroupId>,
    /// Where pieces can be dropped. `None` stands for a new tray.
    pub targets: Vec<(Rect, Option<TrayId>)>,
}

impl Trays {
    #[expect(clippy::option_option, reason = "a target is a tray, or the button that makes one")]
    pub fn target_at(&self, pos: Pos2) -> Option<Option<TrayId>> {
        self.targets.iter().find(|(rect, _)| rect.contains(pos)).map(|&(_, tray)| tray)
    }

    pub fn reveal(&mut self, tray: TrayId, group: GroupId) {
        (self.open, self.typed, self.scroll_to) = (Some(tray), None, Some(group));
    }
}

impl TableView {
    /// It takes the hand or the selection at once.
    pub(super) fn new_tray(&mut self, table: &Table) -> Option<Move> {
        let id = table.next_tray()?;
        (self.trays.open, self.trays.typed) = (Some(id), None);
        Some(Move::AddTray { name: tr!("tray-name", number = id.0), groups: self.offered() })
    }

    pub(super) fn show_tray_buttons(
        &mut self,
        ui: &mut Ui,
        room: f32,
        table: &Table,
        scene: &mut Scene,
    ) -> Option<Move> {
        let (mut made, is_offered) = (None, self.hand().is_some() || !self.selection.is_empty());
        let mut counts = [0; 256];
        for group in table.groups().filter(|_| !table.trays().is_empty()) {
            if let Rest::InTray(TrayId(id)) = table.place(group).rest {
                counts[usize::from(id)] += table.members(group).len();
            }
        }
        let width =
            ((room - theme::CONTROL_HEIGHT) / table.trays().len().max(1) as f32 - 4.0).clamp(60.0, 150.0).floor();
        let was_open = std::mem::replace(&mut self.trays.was_open, self.trays.open);
        for &Tray { id, ref name } in table.trays() {
            let label = format!("{name} · {}", counts[usize::from(id.0)]);
            let button = Button::new(label).width(width).on(self.trays.open == Some(id));
            let response = ui.add(if width > 120.0 { button.icon(icon::TRAY) } else { button.small() });
            if self.trays.open == Some(id) && was_open != Some(id) {
                response.scroll_to_me(None);
            }
            self.trays.targets.push((response.interact_rect, Some(id)));
            if is_offered {
                ui.painter().rect_stroke(
                    response.rect,
                    theme::ROUNDING,
                    Stroke::new(1.5, theme::ACCENT),
                    StrokeKind::Inside,
                );
            }
            if response.clicked() && is_offered {
                made = Some(Move::Stow { groups: self.offered(), tray: id });
            } else if response.clicked() {
                (self.trays.open, self.trays.typed) = (Some(id).filter(|&id| self.trays.open != Some(id)), None);
            }
        }
        if table.next_tray().is_some() {
            let button = Button::of(TableCommand::NewTray).quiet();
            let response = (if table.trays().is_empty() { button } else { button.icon_only() }).show(ui, scene);
            self.trays.targets.push((response.interact_rect, None));
        }
        made
    }

    pub(super) fn show_open_tray(&mut self, ui: &Ui, table: &Table, scene: &mut Scene) -> Option<Move> {
        let tray = table.trays().iter().find(|tray| Some(tray.id) == self.trays.open)?;
        let over = ui.available_rect_before_wrap().shrink(theme::GAP);
        let area = Area::new(Id::unique("open tray")).pivot(Align2::LEFT_BOTTOM).fixed_pos(over.left_bottom());
        let shown = area.show(ui.ctx(), |ui| {
            Frame::window(ui.style()).show(ui, |ui| {
                ui.set_width(over.width() - 18.0);
                let made = ui.horizontal(|ui| self.show_tray_header(ui, tray)).inner;
                self.show_tray_contents(ui, tray.id, table, scene);
                made
            })
        });
        self.trays.targets.push((shown.response.rect, Some(tray.id)));
        self.trays.covers = (shown.response.rect.height() / over.height()).min(0.5);
        shown.inner.inner
    }

    fn show_tray_header(&mut self, ui: &mut Ui, tray: &Tray) -> Option<Move> {
        let mut name = self.trays.typed.take().unwrap_or_else(|| tray.name.clone());
        let edit =
            TextEdit::singleline(&mut name).char_limit(MAX_NAME_CHARS).desired_width(160.0).margin(vec2(8.0, 5.0));
        let edit = ui.add(edit).accessible_name(tr!("tray-name-field"));
        let mut made = None;
        if edit.has_focus() {
            self.trays.typed = Some(name);
        } else if name != tray.name && !name.trim().is_empty() {
            made = Some(Move::RenameTray { tray: tray.id, name: name.trim().to_owned() });
        }
        if ui.add(Button::new(tr!("empty-tray")).icon(icon::TIDY).quiet().height(30.0)).clicked() {
            made = Some(Move::EmptyTray(tray.id));
        }
        ui.add_space((ui.available_width() - 60.0 - theme::GAP).max(0.0));
        let mut button = |label, icon| ui.add(Button::new(label).icon(icon).icon_only().quiet().height(30.0)).clicked();
        if button(tr!("remove-tray"), icon::TRASH) {
            made = Some(Move::RemoveTray(tray.id));
        }
        if button(tr!("close"), icon::CLOSE) {
            self.trays.open = None;
        }
        made
    }

    fn show_tray_contents(&mut self, ui: &mut Ui, tray: TrayId, table: &Table, scene: &mut Scene) {
        let mut groups: Vec<GroupId> = table.groups_at(Rest::InTray(tray)).collect();
        // Newest first, and shuffled within a batch, as the order of ids would give the picture away.
        groups.sort_by_cached_key(|&group| {
            (std::cmp::Reverse(table.place(group).layer), (group.index() as u32).wrapping_mul(0x9e37_79b9))
        });
        let mut area = ScrollArea::horizontal()
            .id_salt(tray.0)
            .auto_shrink([false, true])
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible);
        if let Some(index) =
            self.trays.scroll_to.take().and_then(|wanted| groups.iter().position(|&group| group == wanted))
        {
            area = area.horizontal_scroll_offset(index as f32 * SLOT);
        }
        ui.style_mut().always_scroll_the_only_direction = true;
        area.show_viewport(ui, |ui, viewport| {
            let (strip, _) =
                ui.allocate_exact_size(vec2((groups.len() as f32 * SLOT).max(viewport.width()), SLOT), Sense::hover());
            if groups.is_empty() {
                widgets::paint_line(
                    ui.painter(),
                    strip,
                    Align2::CENTER_CENTER,
                    &tr!("tray-is-empty"),
                    theme::regular(theme::BODY),
                    theme::TEXT_QUIET,
                );
            }
            // One more on each side, so that Tab can reach a piece that is scrolled out of view.
            let first = ((viewport.min.x / SLOT) as usize).saturating_sub(1).min(groups.len());
            let shown = &groups[first..((viewport.max.x / SLOT) as usize + 2).clamp(first, groups.len())];
            for (index, &group) in (first..).zip(shown) {
                self.show_slot(
                    ui,
                    Rect::from_min_size(strip.min + vec2(index as f32 * SLOT, 0.0), Vec2::splat(SLOT)),
                    index,
                    group,
                    table,
                    scene,
                );
            }
            let wishes = shown.iter().flat_map(|&group| {
                table.members(group).iter().take(16).map(move |&piece| (piece, table.place(group).turn))
            });
            self.sprites.sharpen(
                ui.ctx(),
                Stage::Tray,
                single_scale(table) * ui.pixels_per_point(),
                &wishes,
                wishes.clone(),
            );
        });
    }

    fn show_slot(&mut self, ui: &Ui, rect: Rect, index: usize, group: GroupId, table: &Table, scene: &mut Scene) {
        let response = ui.interact(rect, ui.scope_id().with(group), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("tray-piece", number = index + 1)));
        if self.hand().is_some_and(|hand| hand.groups.contains(&group)) {
            return;
        }
        let is_hinted = self.hint.into_iter().flatten().any(|piece| table.group_of(piece) == group);
        let rim = if is_hinted { Stroke::new(2.5, theme::HINT) } else { Stroke::NONE };
        ui.painter().rect(
            rect.shrink(2.0),
            theme::ROUNDING,
            if response.hovered() { theme::CONTROL_HOVERED } else { theme::CONTROL },
            rim,
            StrokeKind::Inside,
        );
        let extent = to_rect(table.extent(group, table.place(group)));
        let scale = (SLOT - 4.0) / extent.size().max_elem();
        {
            let mut quads = Quads::new(ui.painter(), TSTransform::new(rect.center() - extent.center() * scale, scale));
            let sprite = self.sprites.at_scale(Stage::Tray, scale * ui.pixels_per_point());
            laid_pieces(table, group).for_each(|laid| quads.add(&laid, sprite(laid.piece), Vec2::ZERO, Color32::WHITE));
        }
        widgets::focus_ring(ui, &response, theme::ROUNDING);

        if self.hand().is_none() && (response.clicked() || response.drag_started_by(egui::PointerButton::Primary)) {
            let pointer = response.interact_pointer_pos();
            let hold = pointer.map_or(Hold::Keys, |_| if response.clicked() { Hold::Click } else { Hold::Drag });
            let mut hand = Hand::lift(table, vec![group], to_point(extent.center()), hold);
            (hand.at, hand.pointer) = (self.table_point(pointer.unwrap_or(self.surface.rect().center())), pointer);
            if let Some(pos) = pointer.filter(|_| hold == Hold::Drag) {
                self.surface.adopt_drag(pos);
            }
            self.cursor = Some(group.0);
            self.surface.take_focus_next_frame();
            self.lift(hand, scene);
        }
    }
}

/// The points a unit at which one piece fills a slot.
fn single_scale(table: &Table) -> f32 {
    let half = table.cut().half_extent();
    (SLOT - 4.0) / (2.0 * half.x.max(half.y))
}
