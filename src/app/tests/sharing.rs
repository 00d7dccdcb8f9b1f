//! The shared table, with pretend guests on the loopback address.

use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::pieces::{GroupId, PieceId, Table};
use piecefall_web::PlaceData;
use serde_json::{Value, json};

use super::guest::PretendGuest;
use super::*;

const MOMENT: Duration = Duration::from_millis(1);
const HOME: [f32; 2] = [0.0, 0.0];

/// A table in the form in which a guest keeps it.
fn as_a_guest_has_it(table: &Table) -> (Vec<usize>, Vec<Value>) {
    let pieces = || table.cut().pieces();
    // Through text, a number has the digits that a guest is sent.
    let place = |piece| {
        serde_json::to_string(&PlaceData::from(table.place(GroupId(piece))))
            .unwrap()
            .parse()
            .unwrap()
    };
    (
        pieces().map(|piece| table.group_of(piece).index()).collect(),
        pieces().map(place).collect(),
    )
}

impl Player {
    fn hosting(args: &str) -> (Self, PretendGuest) {
        let mut player = Self::launch(args);
        player.press("Invite");
        player.press("To the puzzle");
        let guest = PretendGuest::join(&player.link(), "Ada");
        player.settle();
        (player, guest)
    }

    fn link(&self) -> String {
        self.app().link().unwrap()
    }

    /// Runs frames, and lets the guest listen, until something is so.
    fn serve_until(&mut self, guest: &mut PretendGuest, is_so: impl Fn(&Self, &PretendGuest) -> bool) {
        let since = Instant::now();
        while !is_so(self, guest) {
            assert!(since.elapsed() < JOB_TIMEOUT);
            guest.send(&json!("alive"));
            guest.hear(20 * MOMENT);
            self.step();
        }
    }

    fn catch_up(&mut self, guest: &mut PretendGuest) {
        self.serve_until(guest, |player, guest| {
            guest.settled == guest.drops_sent
                && (guest.group_of.clone(), guest.places.clone()) == as_a_guest_has_it(player.table())
        });
    }

    fn can_undo(&self) -> bool {
        self.app()
            .screens
            .tabs
            .jigsaw
            .puzzle()
            .unwrap()
            .enabled_controls()
            .can_undo
    }
}

/// `SHARING_SEED` gives other moves.
#[test]
fn guests_who_grab_the_same_pieces_and_come_and_go_end_with_the_hosts_table_as_it_is_saved() {
    let mut dice = Dice::new(std::env::var("SHARING_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let (mut player, first) = Player::hosting("~/a.png --cut classic --maxn 6");
    let mut guests = vec![first];
    guests.extend(["Ben", "Cas", "Dee"].map(|name| PretendGuest::join(&player.link(), name)));
    let mut links_of_absent = Vec::new();
    for round in 0..300 {
        // Everyone is after the same few pieces, and the last ones are left so that nobody wins.
        let piece = round / 15 + dice.below(3);
        let somewhere = [dice.between(-3.0, 3.0), dice.between(-3.0, 3.0)];
        let nth = dice.below(guests.len());
        match dice.below(14) {
            0..=2 => guests[nth].grip("hold", piece, somewhere),
            3..=5 => guests[nth].grip("drop", piece, somewhere),
            6 => guests[nth].grip("drop", piece, [1.0, 1.0]),
            7 => guests[nth].grip("drop", piece, HOME),
            8 if guests.len() > 2 => links_of_absent.push(guests.remove(nth).link),
            8 | 9 => guests.extend(links_of_absent.pop().map(|link| PretendGuest::join(&link, ""))),
            10 => guests[nth] = PretendGuest::join(&guests[nth].link, ""),
            11 => player.drag(player.piece(piece), player.home_of(piece) + vec2(40.0, 0.0)),
            12 => player.key_with(Modifiers::COMMAND, Key::Z),
            _ => player.key(Key::T),
        }
        for guest in &mut guests {
            guest.send(&json!("alive"));
            guest.hear(MOMENT);
        }
        player.step();
    }
    guests.extend(links_of_absent.iter().map(|link| PretendGuest::join(link, "")));
    for guest in [0, 1, 2, 3, 0, 1, 2] {
        player.catch_up(&mut guests[guest]);
    }
    let table = player.table().clone();
    assert!(table.joins_made() > 3 && player.jigsaw().guests.len() == 4);
    let player = player.relaunch("--game jigsaw");
    assert!(*player.table() == table && player.jigsaw().guests.len() == 4);
    assert!(
        player.app().screens.tabs.jigsaw.sharing().is_none(),
        "sharing is never resumed"
    );
}

#[test]
fn play_goes_on_behind_the_other_tab_and_the_win_is_kept_apart() {
    let (mut player, mut ada) = Player::hosting("~/a.png --cut classic --maxn 3");
    for piece in 0..2 {
        player.drag(player.piece(piece), player.home_of(piece));
    }
    player.catch_up(&mut ada);
    player.press("Match-3");
    assert!(player.sees("Shared with Ada"));
    for piece in 2..6 {
        ada.grip("drop", piece, HOME);
    }
    player.serve_until(&mut ada, |_, ada| !ada.win.is_null());
    assert_eq!(ada.win["joins"], json!([["Ada", 4], [null, 1]]));
    assert!(player.sees("You solved it together!"));
    player.press("Jigsaw");
    assert!(player.sees("You solved it together!") && player.sees("Ada\u{a0}4 · Host\u{a0}1"));

    let mut player = player.relaunch("~/a.png");
    for piece in 0..6 {
        player.drag(player.piece(piece), player.home_of(piece));
    }
    let are_shared: Vec<bool> = player
        .catalog()
        .records
        .jigsaws()
        .iter()
        .map(|record| record.puzzle_setup.is_shared)
        .collect();
    assert_eq!(are_shared, [true, false]);
}

#[test]
fn a_guests_move_disturbs_neither_the_hosts_hand_nor_is_it_undone() {
    let (mut player, mut ada) = Player::hosting("~/a.png --cut classic --maxn 3");
    player.drag(player.piece(0), player.home_of(0));
    assert!(player.can_undo());
    player.pointer(TouchPhase::Start, player.piece(1));
    player.pointer(TouchPhase::Move, player.home_of(1));
    ada.grip("drop", 1, [2.0, 2.0]);
    ada.grip("drop", 5, HOME);
    player.catch_up(&mut ada);
    assert!(player.table().moves_made() == 2 && !player.can_undo());
    player.pointer(TouchPhase::End, player.home_of(1));
    assert_eq!(
        player.table().group_of(PieceId::new(1)),
        player.table().group_of(PieceId::new(0))
    );

    ada.grip("hold", 2, [1.0, 1.0]);
    player.serve_until(&mut ada, |player, _| !player.can_undo());
    player.drag(player.piece(2), player.home_of(2));
    player.press("Pause");
    assert!(player.table().moves_made() == 3 && !player.sees("Resume"));

    let mut player = player.relaunch("--game jigsaw");
    for _ in 0..3 {
        player.key_with(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(player.table().moves_made(), 2);
}

#[test]
fn another_photo_is_asked_about_and_then_shown_only_when_the_host_says_so() {
    let (mut player, mut ada) = Player::hosting("~/a.png --cut classic --maxn 3");
    ada.grip("drop", 0, HOME);
    player.catch_up(&mut ada);
    player.press("Restart");
    player.press("Keep playing");
    assert_eq!(player.table().moves_made(), 1);

    player.drop_file("b.png");
    player.settle();
    player.press("Change the puzzle");
    player.serve_until(&mut ada, |_, ada| ada.deal == 0);
    assert!(player.sees("Guests waiting") && player.catalog().shelf.unfinished.len() == 1);
    player.press("Invite");
    player.key(Key::Escape);
    player.settle();
    assert_eq!(PretendGuest::join(&player.link(), "Ben").deal, 0);
    player.press("Match-3");
    assert!(!player.sees("Share this puzzle"));
    player.press("To the puzzle");
    player.press("Share this puzzle");
    player.catch_up(&mut ada);

    player.press("Stop sharing");
    while ada.end.is_null() {
        ada.hear(JOB_TIMEOUT);
    }
    assert!(ada.end == "stopped" && !player.sees("Shared"));
}

#[test]
fn invite_says_why_not_and_offers_to_switch() {
    for (args, why, remedy) in [
        ("~/a.png", "This one is Tiles", "Switch to Pieces"),
        (
            "--game jigsaw --cut plain --maxn 60",
            "up to 2,000 pieces",
            "Cut it into about 1,000",
        ),
    ] {
        let mut player = Player::launch(args);
        player.press("Invite");
        assert!(player.sees(why) && player.app().screens.tabs.jigsaw.sharing().is_none());
        player.press(remedy);
        assert!(player.sees("Scan the code") && !player.sees("firewall"));
        assert_eq!(
            PretendGuest::join(&player.link(), "Ada").group_of.len(),
            player.table().cut().count()
        );
    }
}

#[test]
fn a_page_on_which_nobody_joins_names_the_likely_causes() {
    let mut player = Player::launch("~/a.png --cut classic");
    player.press("Invite");
    player.skip(16.0);
    assert!(player.sees("firewall") && player.sees("guest network") && player.sees("not encrypted"));
}

#[test]
fn a_launch_whose_photo_fails_shares_no_other_puzzle() {
    let mut player = Player::launch("~/a.png --cut classic");
    player.drag(player.piece(0), player.home_of(0));
    for (photo, has_puzzle) in [("~/gone.png", false), ("", true), ("~/b.png", true)] {
        player = player.relaunch(&format!("{photo} --share 127.0.0.1:0"));
        assert_eq!(PretendGuest::join(&player.link(), "Ada").deal != 0, has_puzzle);
    }
}
