//! Putting the window back as the stored settings remember it.

use super::*;

/// Launches the app and tells it that these are its stored settings, so a test can see what it asks of the window.
fn restoring(change: impl FnOnce(&mut Settings)) -> Player {
    let mut player = Player::launch("");
    player.viewport().monitor_size = Some(vec2(1280.0, 800.0));
    let app = player.window.state_mut();
    change(&mut app.settings);
    app.window = WindowState::default();
    player.step();
    player
}

#[test]
fn a_stored_size_larger_than_the_monitor_is_brought_onto_it() {
    let player = restoring(|settings| settings.window.size = [3000.0, 600.0]);
    assert!(
        player
            .commands()
            .contains(&ViewportCommand::InnerSize(vec2(1152.0, 600.0)))
    );
    assert!(
        player
            .commands()
            .contains(&ViewportCommand::OuterPosition(egui::pos2(64.0, 100.0)))
    );
    let player = restoring(|settings| settings.window.size = [1280.0, 800.0]);
    assert!(
        player
            .commands()
            .contains(&ViewportCommand::InnerSize(vec2(1152.0, 720.0))),
        "its title needs room too"
    );
}

#[test]
fn maximised_is_asked_for_again_and_not_forgotten_before_it_comes() {
    let mut player = restoring(|settings| settings.window.maximised = true);
    assert!(player.commands().contains(&ViewportCommand::Maximized(true)));
    player.wait(0.3);
    player.viewport().maximized = Some(true);
    player.wait(2.0);
    assert!(player.app().settings.window.maximised);
    player.viewport().maximized = Some(false);
    player.step();
    assert!(!player.app().settings.window.maximised);
}
