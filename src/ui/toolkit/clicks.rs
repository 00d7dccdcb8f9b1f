//! What counts as a click on a control. A slow or shaky hand must be able to play, so a press
//! counts however long it lasts, as long as it stays on its control.

use egui::{Context, Event, Id, Plugin, RawInput, Ui};

/// How far a click may move on a control that can be dragged too. This is egui's own value.
const DRAG_SLACK: f32 = 6.0;
/// A finger that moves further than this is scrolling.
const FINGER_SLACK: f32 = 24.0;

/// An egui plugin that lets a click last any time, and move as far as it likes within its control. A finger, or a press
/// on a control that can be dragged, may move only a little.
#[derive(Default)]
pub struct PatientClicks {
    /// The control under the press, unless it can be dragged.
    pressed: Option<Id>,
    is_finger: bool,
}

impl PatientClicks {
    fn slack(&self, ctx: &Context, events: &[Event]) -> f32 {
        // Which control a new press is on is not known until its frame has run.
        if events
            .iter()
            .any(|event| matches!(event, Event::PointerButton { pressed: true, .. }))
        {
            return FINGER_SLACK;
        }
        let Some(control) = self.pressed.and_then(|id| ctx.read_response(id)) else {
            return DRAG_SLACK;
        };
        let leaves = |event: &Event| matches!(event, Event::PointerMoved(to) if !control.interact_rect.contains(*to));
        if events.iter().any(leaves) {
            DRAG_SLACK
        } else if self.is_finger {
            FINGER_SLACK
        } else {
            f32::INFINITY
        }
    }
}

impl Plugin for PatientClicks {
    fn debug_name(&self) -> &'static str {
        "PatientClicks"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let slack = self.slack(ctx, &input.events);
        ctx.options_mut(|options| {
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = slack;
        });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        if !ctx.input(|input| input.pointer.any_down()) {
            self.pressed = None;
        } else if ctx.input(|input| input.pointer.any_pressed()) {
            let under_pointer = ctx.interaction_snapshot(|snapshot| snapshot.contains_pointer.clone());
            let mut controls = under_pointer.iter().filter_map(|&id| ctx.read_response(id));
            let pressed = controls.find(|control| control.is_pointer_button_down_on() && !control.sense.senses_drag());
            self.pressed = pressed.map(|control| control.id);
            self.is_finger = ctx.input(egui::InputState::any_touches);
        }
    }
}
