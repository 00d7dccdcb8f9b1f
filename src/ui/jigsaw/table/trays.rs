//! The trays' buttons, and the strip that shows what the open one holds.

use egui::emath::TSTransform;
use egui::scroll_area::ScrollBarVisibility;
use egui::{
    Align2, Area, Color32, Frame, Id, PointerButton, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::controls::Hold;
use super::layout::laid_pieces;
use super::quads::Quads;
use super::sprites::{Sprites, Stage};
use super::{Sight, to_point, to_rect};
use crate::rules::jigsaw::pieces::{GroupId, Move, Point, Rest, Table, Tray, TrayId};
use crate::ui::art::icon;
use crate::ui::command::TableCommand;
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, theme};
use crate::words::tr;

const SLOT: f32 = 76.0;
const MAX_NAME_CHARS: usize = 24;

/// Somewhere that pieces can be dropped.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Tray(TrayId),
    NewTray,
}

pub(super) enum TrayAction {
    Play(Move),
    Lift { group: GroupId, hold: Hold, pointer: Option<Pos2> },
}

#[derive(Debug, Default)]
pub(super) struct Trays {
    open: Option<TrayId>,
    was_open: Option<TrayId>,
    /// The open tray's name, while it is being typed.
    typed: Option<String>,
    scroll_to: Option<GroupId>,
    covered_share: f32,
    targets: Vec<(Rect, Target)>,
}

impl Trays {
    pub fn begin_frame(&mut self) {
        self.targets.clear();
        self.covered_share = 0.0;
    }

    /// How much of the table's height the open tray hides.
    pub fn covered_share(&self) -> f32 {
        self.covered_share
    }

    pub fn target_at(&self, pos: Pos2) -> Option<Target> {
        self.targets.iter().find(|(rect, _)| rect.contains(pos)).map(|&(_, target)| target)
    }

    fn open(&mut self, tray: TrayId) {
        self.open = Some(tray);
        self.typed = None;
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn reveal(&mut self, tray: TrayId, group: GroupId) {
        self.open(tray);
        self.scroll_to = Some(group);
    }

    /// The move that makes a tray for these groups. It opens as soon as it is there.
    pub fn add(&mut self, groups: Vec<GroupId>, table: &Table) -> Option<Move> {
        Some(self.add_numbered(table.unused_trays().next()?, groups))
    }

    pub fn add_numbered(&mut self, id: TrayId, groups: Vec<GroupId>) -> Move {
        self.open(id);
        Move::AddTray { id, name: tr!("tray-name", number = id.0), groups }
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, room: f32, sight: &Sight, scene: &mut Scene) -> Option<Move> {
        let Sight { table, controls, .. } = sight;
        let is_offered = controls.is_carrying() || !controls.selection().is_empty();
        let share = (room - theme::CONTROL_HEIGHT) / table.trays().len().max(1) as f32;
        let width = (share - 4.0).clamp(60.0, 150.0).floor();
        let just_opened = if self.open == self.was_open { None } else { self.open };
        self.was_open = self.open;
        let (counts, mut made) = (piece_counts(table), None);
        for &Tray { id, ref name } in table.trays() {
            let button = Button::new(format!("{name} · {}", counts[usize::from(id.0)]));
            let button = button.width(width).on(self.open == Some(id));
            let response = ui.add(if width > 120.0 { button.icon(icon::TRAY) } else { button.small() });
            if just_opened == Some(id) {
                response.scroll_to_me(None);
            }
            self.targets.push((response.interact_rect, Target::Tray(id)));
            if is_offered {
                let rim = Stroke::new(1.5, theme::ACCENT);
                ui.painter().rect_stroke(response.rect, theme::ROUNDING, rim, StrokeKind::Inside);
            }
            if !response.clicked() {
                continue;
            }
            if is_offered {
                made = Some(Move::Stow { groups: controls.offered(), tray: id });
            } else if self.open == Some(id) {
                self.close();
            } else {
                self.open(id);
            }
        }
        if table.unused_trays().next().is_some() {
            let button = Button::of(TableCommand::NewTray).quiet();
            let button = if table.trays().is_empty() { button } else { button.icon_only() };
            let response = button.show(ui, scene);
            self.targets.push((response.interact_rect, Target::NewTray));
        }
        made
    }

    pub fn show_open(&mut self, ui: &Ui, sight: &Sight, sprites: &mut Sprites) -> Option<TrayAction> {
        let tray = sight.table.trays().iter().find(|tray| Some(tray.id) == self.open)?;
        let over = ui.available_rect_before_wrap().shrink(theme::GAP);
        let area = Area::new(Id::unique("open tray")).pivot(Align2::LEFT_BOTTOM).fixed_pos(over.left_bottom());
        let shown = area.show(ui.ctx(), |ui| {
            Frame::window(ui.style()).show(ui, |ui| {
                ui.set_width(over.width() - 18.0);
                let middle = to_point(sight.viewport.camera.visible().center());
                let made = ui.horizontal(|ui| self.show_header(ui, tray, middle)).inner;
                let lifted = self.show_contents(ui, tray.id, sight, sprites);
                made.map(TrayAction::Play).or(lifted)
            })
        });
        self.targets.push((shown.response.rect, Target::Tray(tray.id)));
        self.covered_share = (shown.response.rect.height() / over.height()).min(0.5);
        shown.inner.inner
    }

    /// `middle` is that of the view.
    fn show_header(&mut self, ui: &mut Ui, tray: &Tray, middle: Point) -> Option<Move> {
        let mut name = self.typed.take().unwrap_or_else(|| tray.name.clone());
        let edit =
            TextEdit::singleline(&mut name).char_limit(MAX_NAME_CHARS).desired_width(160.0).margin(vec2(8.0, 5.0));
        let edit = ui.add(edit).accessible_name(tr!("tray-name-field"));
        let mut made = None;
        if edit.has_focus() {
            self.typed = Some(name);
        } else if name != tray.name && !name.trim().is_empty() {
            made = Some(Move::RenameTray { tray: tray.id, name: name.trim().to_owned() });
        }
        if ui.add(Button::new(tr!("empty-tray")).icon(icon::TIDY).quiet().height(30.0)).clicked() {
            made = Some(Move::EmptyTray(tray.id, middle));
        }
        ui.add_space((ui.available_width() - 60.0 - theme::GAP).max(0.0));
        let button = |label, icon| Button::new(label).icon(icon).icon_only().quiet().height(30.0);
        if ui.add(button(tr!("remove-tray"), icon::TRASH)).clicked() {
            made = Some(Move::RemoveTray(tray.id, middle));
        }
        if ui.add(button(tr!("close"), icon::CLOSE)).clicked() {
            self.close();
        }
        made
    }

    fn show_contents(&mut self, ui: &mut Ui, tray: TrayId, sight: &Sight, sprites: &mut Sprites) -> Option<TrayAction> {
        let groups = sight.table.in_tray(tray);
        let mut area = ScrollArea::horizontal().id_salt(tray.0).auto_shrink([false, true]);
        area = area.scroll_bar_visibility(ScrollBarVisibility::AlwaysVisible);
        let wanted = self.scroll_to.take();
        if let Some(index) = groups.iter().position(|&group| Some(group) == wanted) {
            area = area.horizontal_scroll_offset(index as f32 * SLOT);
        }
        ui.style_mut().always_scroll_the_only_direction = true;
        area.show_viewport(ui, |ui, visible| show_strip(ui, visible, &groups, sight, sprites)).inner
    }
}

/// By tray id.
fn piece_counts(table: &Table) -> [usize; 256] {
    let mut counts = [0; 256];
    if !table.trays().is_empty() {
        for group in table.groups() {
            if let Rest::InTray(TrayId(id)) = table.place(group).rest {
                counts[usize::from(id)] += table.members(group).len();
            }
        }
    }
    counts
}

fn show_strip(
    ui: &mut Ui,
    visible: Rect,
    groups: &[GroupId],
    sight: &Sight,
    sprites: &mut Sprites,
) -> Option<TrayAction> {
    let table = sight.table;
    let (strip, _) =
        ui.allocate_exact_size(vec2((groups.len() as f32 * SLOT).max(visible.width()), SLOT), Sense::hover());
    if groups.is_empty() {
        let (words, font) = (tr!("tray-is-empty"), theme::regular(theme::BODY));
        widgets::paint_line(ui.painter(), strip, Align2::CENTER_CENTER, &words, font, theme::TEXT_QUIET);
    }
    // One more on each side, so that Tab can reach a piece that is scrolled out of view.
    let first = ((visible.min.x / SLOT) as usize).saturating_sub(1).min(groups.len());
    let shown = &groups[first..((visible.max.x / SLOT) as usize + 2).clamp(first, groups.len())];
    let mut lifted = None;
    for (index, &group) in (first..).zip(shown) {
        let rect = Rect::from_min_size(strip.min + vec2(index as f32 * SLOT, 0.0), Vec2::splat(SLOT));
        lifted = show_slot(ui, rect, index, group, sight, sprites).or(lifted);
    }
    let wishes = shown
        .iter()
        .flat_map(|&group| table.members(group).iter().take(16).map(move |&piece| (piece, table.place(group).turn)));
    sprites.sharpen(ui.ctx(), Stage::Tray, single_scale(table) * ui.pixels_per_point(), &wishes, wishes.clone());
    lifted
}

fn show_slot(
    ui: &Ui,
    rect: Rect,
    index: usize,
    group: GroupId,
    sight: &Sight,
    sprites: &Sprites,
) -> Option<TrayAction> {
    let Sight { table, controls, hint, .. } = sight;
    let response = ui.interact(rect, ui.scope_id().with(group), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("tray-piece", number = index + 1)));
    if controls.holds(group) {
        return None;
    }
    let is_hinted = hint.iter().flatten().any(|&piece| table.group_of(piece) == group);
    let rim = if is_hinted { Stroke::new(2.5, theme::HINT) } else { Stroke::NONE };
    let fill = if response.hovered() { theme::CONTROL_HOVERED } else { theme::CONTROL };
    ui.painter().rect(rect.shrink(2.0), theme::ROUNDING, fill, rim, StrokeKind::Inside);
    paint_group(ui, rect, group, table, sprites);
    widgets::focus_ring(ui, &response, theme::ROUNDING);

    if controls.is_carrying() || !(response.clicked() || response.drag_started_by(PointerButton::Primary)) {
        return None;
    }
    let pointer = response.interact_pointer_pos();
    let hold = match pointer {
        None => Hold::Keys,
        Some(_) if response.clicked() => Hold::Click,
        Some(_) => Hold::Drag,
    };
    Some(TrayAction::Lift { group, hold, pointer })
}

fn paint_group(ui: &Ui, rect: Rect, group: GroupId, table: &Table, sprites: &Sprites) {
    let extent = to_rect(table.extent(group, table.place(group)));
    let scale = (SLOT - 4.0) / extent.size().max_elem();
    let mut quads = Quads::new(ui.painter(), TSTransform::new(rect.center() - extent.center() * scale, scale));
    let sprite = sprites.at_scale(Stage::Tray, scale * ui.pixels_per_point());
    for laid in laid_pieces(table, group) {
        quads.add(&laid, sprite(laid.piece), Vec2::ZERO, Color32::WHITE);
    }
}

/// The points a unit at which one piece fills a slot.
fn single_scale(table: &Table) -> f32 {
    let half = table.cut().half_extent();
    (SLOT - 4.0) / (2.0 * half.x.max(half.y))
}
