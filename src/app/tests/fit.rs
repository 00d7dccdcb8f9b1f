//! Everything fits the smallest window, in every language.

use egui::Role;
use egui_kittest::kittest::NodeT;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::Opponent;

use super::*;
use crate::ui::match3::duel::command::DuelCommand;
use crate::words::tr;

const WINDOW: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(800.0, 560.0));

impl Player {
    fn controls(&self) -> Vec<(egui::accesskit::NodeId, Rect)> {
        let controls = [Role::Button, Role::CheckBox]
            .into_iter()
            .flat_map(|role| self.window.query_all_by_role(role));
        controls
            .map(|control| (control.accesskit_node().locate().0, control.rect().shrink(0.5)))
            .collect()
    }

    fn assert_controls_fit(&mut self, screen: &str) {
        for language in Language::ALL {
            self.window.state_mut().settings.preferences.language = Some(language);
            self.settle();
            let controls = self.controls();
            for (index, (_, rect)) in controls.iter().enumerate() {
                let overlaps = controls[..index].iter().any(|(_, other)| other.intersects(*rect));
                assert!(
                    WINDOW.contains_rect(*rect) && !overlaps,
                    "{screen} {language:?} {rect:?}"
                );
            }
        }
    }
}

#[test]
fn the_panel_of_every_game_fits() {
    for args in [
        "~/a.png",
        "~/a.png --cut whimsy",
        "--game match3",
        "--level grand-gallery",
        "--edit",
        "--edit orrery",
    ] {
        Player::launch(args).assert_controls_fit(args);
    }
}

#[test]
fn a_duel_and_its_lobby_fit() {
    for opponent in [Opponent::Guardian(Chapter::Observatory), Opponent::Person] {
        let mut player = super::duel::fighting(opponent);
        player.assert_controls_fit("a duel");
        player.request(DuelCommand::OpenLobby);
        player.assert_controls_fit("a lobby");
    }
}

#[test]
fn the_start_screen_and_the_win_fit() {
    let mut player = Player::launch("~/a.png --maxn 3");
    player.solve_tiles();
    player.assert_controls_fit("the win");
    player.relaunch("").assert_controls_fit("the start screen");
}

#[test]
fn every_page_fits() {
    let mut player = Player::launch("~/a.png --maxn 3").with_gift(&"A long message. ".repeat(60), false);
    player.press("To the puzzle");
    player.solve_tiles();
    player.window.state_mut().settings.preferences.albums =
        ["", "gone"].map(|name| player.home.path().join(name)).into();
    for language in Language::ALL {
        player.window.state_mut().settings.preferences.language = Some(language);
        player.settle();
        let of_the_game = player.controls();
        for name in App::page_names() {
            player.window.state_mut().open_page(name);
            player.settle();
            let frame = player
                .window
                .ctx
                .memory(|memory| memory.area_rect(egui::Id::unique(("page", name))))
                .unwrap();
            assert!(
                WINDOW.contains_rect(frame) && player.sees(&tr!(name)),
                "{name} {language:?} {frame:?}"
            );
            // A page may scroll down, but never sideways.
            for (_, rect) in player
                .controls()
                .into_iter()
                .filter(|control| !of_the_game.contains(control))
            {
                assert!(
                    frame.min.x <= rect.min.x && rect.max.x <= frame.max.x,
                    "{name} {language:?} {rect:?}"
                );
            }
            player.key(Key::Escape);
            assert!(player.app().screens.page.is_none(), "{name}");
        }
    }
}
