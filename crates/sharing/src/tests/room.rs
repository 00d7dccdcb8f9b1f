//! The room's rules, and the reader of messages.

use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::pieces::{GroupId, PieceId, PieceMove, QuarterTurns, RestingOn, Table, TrayId};

use super::{picture, table};
use crate::downloads::Downloads;
use crate::protocol::{Ending, Grip, GuestMessage};
use crate::room::{Room, Visit};
use crate::{Hand, limits};

fn enter(room: &mut Room, name: &str) -> Result<Visit, Ending> {
    let key = room.invitation.as_str().to_owned();
    room.enter(&key, "", name)
}

fn room_for_two(table: &Table) -> (Room, [Visit; 2]) {
    let mut room = Room::new();
    room.change_puzzle(Some((table, Downloads::new(table, &picture(), false))));
    let visits = ["Ada", "Ben"].map(|name| enter(&mut room, name).unwrap());
    (room, visits)
}

/// A grip on a single piece, where it belongs.
fn grip(room: &Room, piece: usize) -> Grip {
    Grip {
        deal: room.deal,
        piece,
        size: 1,
        offset: [0.0; 2],
        turn: 0,
        at: [0.0; 2],
    }
}

fn group(index: usize) -> GroupId {
    GroupId(PieceId::new(index))
}

#[test]
fn a_held_piece_cannot_be_taken_until_its_holder_leaves() {
    let mut table = table();
    let (mut room, [ada, ben]) = room_for_two(&table);
    let grip = grip(&room, 0);
    room.hear(ada, GuestMessage::Hold(grip)).unwrap();
    room.hear(ben, GuestMessage::Drop(grip)).unwrap();
    assert!(room.play_next_drop(&mut table).is_none() && room.seats[1].settled == 1);
    let hosts = Hand {
        at: None,
        held: vec![(group(0), grip.place())],
    };
    assert!(!room.move_host_hand(hosts.clone()));

    room.leave(ada);
    assert!(room.move_host_hand(hosts));
    room.hear(ben, GuestMessage::Hold(grip)).unwrap();
    assert!(room.hand_of(&room.seats[1]).held.is_empty());
}

#[test]
fn a_drop_counts_though_its_guest_has_left_and_the_next_may_build_on_it() {
    let mut table = table();
    let (mut room, [ada, _]) = room_for_two(&table);
    let offset = table.place(group(0)).offset;
    let beside_first = Grip {
        offset: [offset.x, offset.y],
        ..grip(&room, 1)
    };
    room.hear(ada, GuestMessage::Drop(beside_first)).unwrap();
    room.hear(
        ada,
        GuestMessage::Drop(Grip {
            size: 2,
            ..grip(&room, 1)
        }),
    )
    .unwrap();
    room.leave(ada);
    let joins = [(); 2].map(|()| room.play_next_drop(&mut table).unwrap().joins);
    assert_eq!(
        (joins, table.place(table.group_of(PieceId::new(0))).rest),
        ([1, 0], RestingOn::InFrame)
    );
}

#[test]
fn a_grip_on_an_outdated_group_or_puzzle_moves_nothing() {
    let mut table = table();
    let (mut room, [ada, _]) = room_for_two(&table);
    room.hear(
        ada,
        GuestMessage::Drop(Grip {
            size: 2,
            ..grip(&room, 0)
        }),
    )
    .unwrap();
    assert!(room.play_next_drop(&mut table).is_none());
    room.hear(ada, GuestMessage::Drop(grip(&room, 0))).unwrap();
    room.change_puzzle(Some((&table, Downloads::new(&table, &picture(), false))));
    assert!(room.play_next_drop(&mut table).is_none() && table.moves_made() == 0);
}

#[test]
fn guests_take_pieces_from_a_tray_and_put_them_in() {
    let mut table = table();
    let (id, turn) = (TrayId(1), QuarterTurns::NONE);
    table.play(PieceMove::AddTray {
        id,
        name: "Sky".into(),
        groups: [0, 1, 2].map(group).into(),
        turn,
    });
    let (mut room, [ada, _]) = room_for_two(&table);
    let before = room.position.clone();
    let [first, _, last] = table.in_tray(id)[..] else {
        panic!()
    };
    let in_tray = before.places[last.index()].table_from_picture(table.cut().centre(last.0));
    assert!(before.tray_at(in_tray) == Some(id) && !table.bounds().contains(in_tray));

    room.hear(ada, GuestMessage::Drop(grip(&room, first.index()))).unwrap();
    room.hear(
        ada,
        GuestMessage::Drop(Grip {
            at: [in_tray.x, in_tray.y],
            ..grip(&room, 7)
        }),
    )
    .unwrap();
    while room.play_next_drop(&mut table).is_some() {}
    assert_eq!(
        [first, group(7)].map(|group| table.place(group).rest),
        [RestingOn::InFrame, RestingOn::InTray(id)]
    );
    assert_eq!(room.position.places[last.index()], before.places[last.index()]);
}

#[test]
fn a_full_table_gives_away_only_an_empty_seat() {
    let mut room = Room::new();
    let visits: Vec<Visit> = (0..limits::GUESTS).map(|_| enter(&mut room, "Ada").unwrap()).collect();
    assert_eq!(enter(&mut room, "Ben"), Err(Ending::Full));
    room.leave(visits[3]);
    assert!(enter(&mut room, "Ben").is_ok() && room.seats.len() == limits::GUESTS);
}

#[test]
fn a_guest_who_scans_the_code_again_is_the_same_guest() {
    let mut table = table();
    let (mut room, [ada, _]) = room_for_two(&table);
    room.hear(ada, GuestMessage::Drop(grip(&room, 0))).unwrap();
    room.play_next_drop(&mut table).unwrap();
    let [invitation, earlier] = [&room.invitation, &room.seats[0].key].map(|key| key.as_str().to_owned());
    let again = room.enter(&invitation, &earlier, "Adeline").unwrap();
    let names: Vec<&str> = room.guests().map(|guest| guest.name.as_str()).collect();
    assert_eq!(
        (again.guest, names, room.seat_of(ada)),
        (ada.guest, vec!["Ada", "Ben"], Err(Ending::Replaced))
    );
}

#[test]
fn a_name_is_one_short_line_that_nobody_else_has() {
    let mut room = Room::new();
    for name in [" Ada\n\u{202e}L.\0 ", "Ada L.", "", &"é".repeat(900)] {
        enter(&mut room, name).unwrap();
    }
    let names: Vec<&str> = room.guests().map(|guest| guest.name.as_str()).collect();
    assert_eq!(names, ["Ada L.", "Ada L. 2", "?", &"é".repeat(20)]);
}

/// Damages good messages at random, and plays whatever is still read. `MESSAGE_TRIES` sets a longer run.
#[test]
fn no_message_breaks_the_room_or_the_table() {
    let tries = std::env::var("MESSAGE_TRIES").map_or(30_000, |tries| tries.parse().unwrap());
    let scraps = [
        "1e39",
        "-1e4",
        "9999",
        "-1",
        "18446744073709551615",
        "null",
        "[",
        "]",
        "\"",
        "0.1",
        "3",
        "é",
        "\\u0000",
        "",
    ];
    let mut dice = Dice::new(1);
    let mut table = table();
    let (mut room, visits) = room_for_two(&table);
    let (mut read, mut played) = (0, 0);
    for _ in 0..tries {
        let (deal, piece) = (room.deal, dice.below(12));
        let grip = format!(r#"{{"deal":{deal},"piece":{piece},"size":1,"offset":[3.5,-2],"turn":0,"at":[1,1]}}"#);
        let mut text = match dice.below(6) {
            0 => r#""alive""#.to_owned(),
            1 => r#"{"point":[1.5,-2]}"#.to_owned(),
            2 | 3 => format!(r#"{{"hold":{grip}}}"#),
            _ => format!(r#"{{"drop":{grip}}}"#),
        };
        for _ in 0..=dice.below(2) {
            let start = text.floor_char_boundary(dice.below(text.len()));
            let end = text.ceil_char_boundary(start + dice.below(3));
            text.replace_range(start..end, scraps[dice.below(scraps.len())]);
        }
        let Some(message) = GuestMessage::read(&text) else {
            continue;
        };
        read += 1;
        room.hear(visits[dice.below(2)], message).ok();
        played += usize::from(room.play_next_drop(&mut table).is_some());
        let near_table = table.bounds().grown(1.0);
        assert!(
            table
                .cut()
                .pieces()
                .all(|piece| near_table.contains(table.centre(piece))),
            "{text}"
        );
        assert!(
            table
                .groups()
                .all(|group| table.place(group).turn == QuarterTurns::NONE),
            "{text}"
        );
    }
    assert!(read > 100 && played > 0, "{read} {played}");
}
