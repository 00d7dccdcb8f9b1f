//! The level editor's palette, from which the player chooses what to paint. It offers every paint that the rules have.

use egui::{Label, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use piecefall_rules::match3::Kind;
use piecefall_rules::match3::draft::{DraftCell, Paint, Sheet, StrokeAction};

use super::spots;
use super::tool::Tool;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::{theme, widgets};
use crate::words::tr;

const PER_ROW: usize = 5;

/// The paints on offer, grouped in families, the one that is chosen, and the tool that it is put on with.
pub(super) struct Palette {
    families: Vec<Vec<Paint>>,
    /// For each family, the paint that was last chosen from it.
    latest: Vec<Paint>,
    /// The paint in use, or `None` for the eraser.
    chosen: Option<Paint>,
    pub tool: Tool,
}

impl Default for Palette {
    fn default() -> Self {
        let families = Paint::families();
        Self {
            latest: families.iter().map(|family| family[0].usual()).collect(),
            families,
            chosen: Some(Paint::Hole),
            tool: Tool::default(),
        }
    }
}

impl Palette {
    /// The action of a stroke that starts on `spot`. If that cell has the chosen paint already, the stroke removes it.
    pub fn dab_for(&self, draft_cell: DraftCell) -> StrokeAction {
        match self.chosen {
            Some(paint) if draft_cell.has(paint) && paint != Paint::ANY_TILE => StrokeAction::Lift(paint),
            _ => self.stroke_action(),
        }
    }

    pub fn stroke_action(&self) -> StrokeAction {
        self.chosen.map_or(StrokeAction::Erase, StrokeAction::Put)
    }

    pub fn chosen_name(&self) -> String {
        self.chosen.map_or_else(|| tr!("eraser"), spots::label)
    }

    fn family(&self) -> Option<usize> {
        self.families
            .iter()
            .position(|family| self.chosen.is_some_and(|paint| family.contains(&paint)))
    }

    fn choose(&mut self, paint: Paint) {
        self.chosen = Some(paint);
        if let Some(family) = self.family() {
            self.latest[family] = paint;
        }
    }

    /// Chooses the next family of paints, or with a `step` of -1 the one before.
    pub fn step_family(&mut self, step: isize) {
        let count = self.families.len() as isize;
        let next = self
            .family()
            .map_or(0, |family| (family as isize + step).rem_euclid(count));
        self.choose(self.latest[next as usize]);
    }

    pub fn step_within_family(&mut self) {
        let Some(family) = self.family().map(|family| &self.families[family]) else {
            return;
        };
        let next = family
            .iter()
            .cycle()
            .skip_while(|&&paint| Some(paint) != self.chosen)
            .nth(1);
        self.choose(next.copied().unwrap_or(family[0]));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.tool.show_choice(ui);
        let side = widgets::share_of_row(ui, PER_ROW);
        let tools: Vec<_> = std::iter::once(None)
            .chain(self.latest.iter().copied().map(Some))
            .collect();
        let latest = self.latest.clone();
        let family_name = |paint| {
            let (family, _) = spots::family_words(paint);
            // Keys and locks share their card, and two swatches must not share a name.
            let is_namesake = |&&other: &&Paint| spots::family_words(other).0 == family;
            if latest.iter().filter(is_namesake).count() > 1 {
                spots::label(paint)
            } else {
                tr!(family)
            }
        };
        self.show_swatches(ui, &tools, side, family_name);
        let (name, about) = self.chosen.map_or(("eraser", "about-eraser"), spots::family_words);
        ui.add_space(4.0);
        ui.label(widgets::text(
            tr!(name),
            theme::bold(theme::BODY),
            theme::ACCENT_HOVERED,
        ));
        if let Some(family) = self
            .family()
            .map(|family| &self.families[family])
            .filter(|family| family.len() > 1)
        {
            let members: Vec<_> = family.iter().copied().map(Some).collect();
            self.show_swatches(ui, &members, side, spots::label);
            if self.chosen_name() != tr!(name) {
                ui.add(
                    Label::new(widgets::text(
                        self.chosen_name(),
                        theme::regular(theme::SMALL),
                        theme::TEXT,
                    ))
                    .wrap(),
                );
            }
        }
        ui.add(Label::new(widgets::caption(tr!(about))).wrap());
    }

    fn show_swatches(&mut self, ui: &mut Ui, tools: &[Option<Paint>], side: f32, name: impl Fn(Paint) -> String) {
        // Rows of equal length keep a family's halves apart, such as entrances and exits.
        for row in tools.chunks(tools.len().div_ceil(tools.len().div_ceil(PER_ROW))) {
            ui.horizontal(|ui| {
                for &tool in row {
                    let name = tool.map_or_else(|| tr!("eraser"), &name);
                    match (swatch(ui, tool, side, &name, tool == self.chosen), tool) {
                        (true, Some(paint)) => self.choose(paint),
                        (true, None) => self.chosen = None,
                        (false, _) => {}
                    }
                }
            });
        }
    }
}

/// Shows the button for one paint, or for the eraser. Gives true if it is clicked.
fn swatch(ui: &mut Ui, tool: Option<Paint>, side: f32, name: &str, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_chosen),
        ..WidgetInfo::labeled(Role::Button, true, name)
    });
    let fill = match tool {
        Some(Paint::Hole) => theme::WELL,
        _ if response.hovered() => theme::CONTROL_HOVERED,
        _ => theme::CELLS[0],
    };
    ui.painter().rect_filled(rect, 6.0, fill);
    let brush = Brush::new(ui.painter(), rect.shrink(3.0));
    match tool {
        None => brush.sized(0.75).art(icon::ERASER),
        Some(Paint::Hole) => brush.sized(0.6).tinted(theme::TEXT_QUIET).art(icon::CLOSE),
        Some(Paint::Gap) => {
            ui.painter()
                .rect_stroke(rect.shrink(7.0), 3.0, (1.0, theme::TEXT_QUIET), StrokeKind::Inside);
        }
        Some(paint) => {
            let under = if paint.sheet() == Sheet::Marks {
                Paint::Tile(Kind::Shield)
            } else {
                Paint::Gap
            };
            // What lies on a cell's edge must stay within its swatch.
            let size = if spots::is_on_edge(paint) { 0.74 } else { 1.0 };
            spots::paint(brush.sized(size), DraftCell::PLAIN.with(under).with(paint));
        }
    }
    if is_chosen {
        ui.painter()
            .rect_stroke(rect, 6.0, Stroke::new(2.5, theme::ACCENT), StrokeKind::Inside);
    }
    widgets::focus_ring(ui, &response, 6.0);
    response.on_hover_text(name).clicked()
}
