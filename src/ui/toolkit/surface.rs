//! Turns the input on a play area into a list of gestures. Raw events are read in order, so that two quick clicks
//! within one frame are still two clicks.

use egui::accesskit::Action;
use egui::{
    Event, EventFilter, Id, Key, Modifiers, PointerButton, Pos2, Rect, Role, Sense, TouchPhase, Ui, WidgetInfo,
};

use super::Scene;

/// A press that moves further than this on either axis is no longer a click.
const CLICK_SLACK: f32 = 5.0;
/// How far a click may move if it is made by a finger or by the second button, which make no fine drags.
pub const WIDE_SLACK: f32 = 12.0;

/// One thing that the player did on a play area, by mouse, finger, keyboard or screen reader. Positions are on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Pos2),
    /// Sent only once the press has moved too far to be a click.
    Drag {
        from: Pos2,
        to: Pos2,
    },
    Release {
        from: Pos2,
        to: Pos2,
        has_moved: bool,
    },
    SecondaryClick(Pos2),
    /// Focus loss, a resize, a tab switch or a second finger ended the press.
    Cancel,
    Escape,
    Arrow {
        dx: i32,
        dy: i32,
        with_shift: bool,
    },
    SelectAll,
    /// Space or Enter.
    Confirm,
    Key(Key),
    /// A screen reader pressed this cell.
    Activate(usize),
}

/// A press of the main button or of a finger that has not been released yet.
#[derive(Clone, Copy, Debug)]
struct Press {
    from: Pos2,
    has_moved: bool,
}

/// The part of the window that takes a play area's input. It follows presses and fingers from frame to frame.
#[derive(Debug)]
pub struct InputSurface {
    id: Id,
    rect: Rect,
    last_pass: u64,
    press: Option<Press>,
    secondary_press: Option<Pos2>,
    fingers: Vec<egui::TouchId>,
    /// The last press came from a finger.
    pub is_touch: bool,
    /// The keys held at the last press.
    pub modifiers: Modifiers,
    /// Where a mouse points, if it is on the surface.
    pub pointer: Option<Pos2>,
    /// The same as `pointer`, but `None` while the keyboard is in use.
    pub hover: Option<Pos2>,
    pub shows_cursor: bool,
    /// The surface is new, or is back after another tab or a pause.
    pub has_just_appeared: bool,
    activated: Vec<usize>,
}

impl InputSurface {
    pub fn new(name: &str) -> Self {
        Self {
            id: Id::unique(name),
            rect: Rect::NOTHING,
            last_pass: 0,
            press: None,
            secondary_press: None,
            fingers: Vec::new(),
            is_touch: false,
            modifiers: Modifiers::NONE,
            pointer: None,
            hover: None,
            shows_cursor: false,
            has_just_appeared: false,
            activated: Vec::new(),
        }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    fn take_focus(&self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(self.id));
    }

    /// Whether `pos` is on the surface, with nothing lying over it.
    pub fn is_exposed(&self, ui: &Ui, pos: Pos2) -> bool {
        self.rect.contains(pos) && ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
    }

    /// Reads this frame's gestures within `rect`. Input is ignored while a page or a popup covers the game.
    pub fn read(&mut self, ui: &Ui, rect: Rect, label: &str, scene: &Scene) -> Vec<Gesture> {
        self.gestures(ui, rect, label, !scene.is_covered && !ui.ctx().any_popup_open(), scene)
    }

    /// Like `read`, for a surface that is itself part of the page over the game.
    pub fn read_on_page(&mut self, ui: &Ui, rect: Rect, label: &str, scene: &Scene) -> Vec<Gesture> {
        self.gestures(ui, rect, label, !ui.is_sizing_pass(), scene)
    }

    fn gestures(&mut self, ui: &Ui, rect: Rect, label: &str, is_reachable: bool, scene: &Scene) -> Vec<Gesture> {
        let response = ui.interact(rect, self.id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, label));
        let pass = ui.ctx().cumulative_pass_nr();
        let was_away = pass > self.last_pass + 1;
        let is_resized = rect != self.rect;
        self.has_just_appeared = was_away || self.rect == Rect::NOTHING;
        self.last_pass = pass;
        self.rect = rect;
        let mut gestures: Vec<_> = self.activated.drain(..).map(Gesture::Activate).collect();
        if is_resized || was_away || !is_reachable {
            self.fingers.clear();
            self.cancel(&mut gestures);
        }
        let hover = ui.input(|input| input.pointer.hover_pos());
        self.pointer = hover.filter(|&pos| is_reachable && !self.is_touch && self.is_exposed(ui, pos));
        self.hover = if scene.uses_keyboard { None } else { self.pointer };
        if !is_reachable {
            return gestures;
        }
        // The board has the keyboard whenever no control has.
        let takes_keys_now = ui.memory(|memory| memory.focused().is_none());
        if takes_keys_now {
            self.take_focus(ui);
            ui.ctx().request_repaint();
        }
        let has_keys = ui.memory(|memory| memory.has_focus(self.id));
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, arrows));
        self.shows_cursor = has_keys && scene.uses_keyboard;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // This is the key with which a text field has just given up the keyboard.
                Event::Key { key: Key::Enter, .. } if takes_keys_now => {}
                Event::Key {
                    key,
                    pressed: true,
                    repeat,
                    modifiers,
                    ..
                } if has_keys => {
                    self.key(key, repeat, modifiers, &mut gestures);
                }
                _ => self.pointer(ui, &event, &mut gestures),
            }
        }
        if gestures
            .iter()
            .any(|gesture| matches!(gesture, Gesture::Release { .. }))
        {
            self.take_focus(ui);
        }
        gestures
    }

    fn cancel(&mut self, gestures: &mut Vec<Gesture>) {
        self.press = None;
        gestures.push(Gesture::Cancel);
    }

    fn key(&mut self, key: Key, is_repeat: bool, modifiers: Modifiers, gestures: &mut Vec<Gesture>) {
        let arrow = |dx, dy| Gesture::Arrow {
            dx,
            dy,
            with_shift: modifiers.shift,
        };
        gestures.push(match key {
            Key::ArrowLeft => arrow(-1, 0),
            Key::ArrowRight => arrow(1, 0),
            Key::ArrowUp => arrow(0, -1),
            Key::ArrowDown => arrow(0, 1),
            _ if is_repeat => return,
            Key::Space | Key::Enter => Gesture::Confirm,
            Key::Escape => {
                self.press = None;
                Gesture::Escape
            }
            Key::A if modifiers.command => Gesture::SelectAll,
            key => Gesture::Key(key),
        });
    }

    fn pointer(&mut self, ui: &Ui, event: &Event, gestures: &mut Vec<Gesture>) {
        let slip = |from: Pos2, to: Pos2| (to - from).abs().max_elem();
        let slack = if self.is_touch { WIDE_SLACK } else { CLICK_SLACK };
        match *event {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                modifiers,
            } if self.is_exposed(ui, pos) && self.fingers.len() < 2 => {
                self.is_touch = !self.fingers.is_empty();
                self.modifiers = modifiers;
                self.press = Some(Press {
                    from: pos,
                    has_moved: false,
                });
                gestures.push(Gesture::Press(pos));
            }
            Event::PointerMoved(to) => match &mut self.press {
                Some(press) => {
                    press.has_moved |= slip(press.from, to) > slack;
                    if press.has_moved {
                        gestures.push(Gesture::Drag { from: press.from, to });
                    }
                }
                None => self.is_touch = !self.fingers.is_empty(),
            },
            Event::PointerButton {
                pos: to,
                button: PointerButton::Primary,
                pressed: false,
                ..
            } => {
                if let Some(Press { from, has_moved }) = self.press.take() {
                    let has_moved = has_moved || slip(from, to) > slack;
                    if has_moved {
                        gestures.push(Gesture::Drag { from, to });
                    }
                    gestures.push(Gesture::Release { from, to, has_moved });
                }
            }
            Event::PointerButton {
                pos,
                button: PointerButton::Secondary,
                pressed,
                ..
            } => {
                let from = self.secondary_press.take();
                if pressed && self.is_exposed(ui, pos) {
                    self.secondary_press = Some(pos);
                } else if let Some(from) = from
                    && slip(from, pos) <= WIDE_SLACK
                {
                    gestures.push(Gesture::SecondaryClick(from));
                }
            }
            Event::Touch { id, phase, .. } if phase != TouchPhase::Move => {
                self.fingers.retain(|&finger| finger != id);
                if phase == TouchPhase::Start {
                    self.fingers.push(id);
                }
                if self.fingers.len() > 1 || phase == TouchPhase::Cancel {
                    self.cancel(gestures);
                }
            }
            Event::WindowFocused(false) => self.cancel(gestures),
            _ => {}
        }
    }

    /// Whether a screen reader is running.
    pub fn is_listened_to(&self, ui: &Ui) -> bool {
        ui.ctx().accesskit_node_builder(self.id, |_| ()).is_some()
    }

    /// Lists the cells for a screen reader.
    pub fn expose_cells(&mut self, ui: &Ui, cursor: usize, cells: Vec<(usize, Rect, String)>) {
        for (index, rect, words) in cells {
            let id = self.id.with(index);
            ui.interact(rect, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &words));
            ui.ctx().accesskit_node_builder(id, |node| {
                node.add_action(Action::Click);
                node.set_selected(index == cursor);
            });
            if ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
                self.activated.push(index);
                ui.ctx().request_repaint();
            }
        }
    }
}
