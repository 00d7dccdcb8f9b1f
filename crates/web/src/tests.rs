//! Tests of the gift page as a file, and the games by which the player's snapping is checked.

use std::collections::BTreeMap;
use std::path::Path;

use image::{Rgb, RgbImage};
use piecefall_gift::{Gift, GiftCard, GiftError};
use piecefall_model::language::Language;
use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::pieces::{GroupPlace, Pattern, PieceMove, Point, QuarterTurns, RestingOn, Spread, Table};
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign, Style};
use serde_json::{Value, json};

use crate::player::{GIFT_MODULES, Player};
use crate::puzzle_data::{self, CutData, PlaceData, PositionData};
use crate::{PlayerAssets, TableCloth, gift_page};

/// Assets in which every text and icon that a template names is that name.
fn assets(_: PuzzleDesign) -> PlayerAssets {
    let templates = [
        include_str!("../templates/gift.html"),
        include_str!("../templates/game.html"),
    ];
    let names = || {
        templates
            .into_iter()
            .flat_map(|template| template.split('"'))
            .chain(["picture-gift"])
    };
    PlayerAssets {
        language: Language::English,
        texts: BTreeMap::from([("en", names().map(|name| (name, name.into())).collect())]),
        icons: names().map(|name| (name, "<svg/>")).collect(),
        cloth: TableCloth {
            colour: [0; 3],
            grain: &[],
        },
    }
}

fn card(size: [u32; 2], maxn: u32) -> GiftCard {
    let words = "</script> data-head=\"AAAA\" <!-- Piecefall gift page 9 -->";
    GiftCard {
        title: words.into(),
        message: words.into(),
        reveal: words.into(),
        design: PuzzleDesign::new(Style::Pieces, size, maxn),
        seed: 7,
        is_mystery: true,
    }
}

fn noise([width, height]: [u32; 2]) -> RgbImage {
    let mut dice = Dice::new(1);
    RgbImage::from_fn(width, height, |_, _| Rgb([0; 3].map(|_: u8| dice.below(256) as u8)))
}

fn opened(page: &str) -> Option<Result<Gift, GiftError>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, page).unwrap();
    Gift::open(file.path())
}

#[test]
fn a_page_opens_as_the_same_gift_as_its_file_however_mail_has_treated_it() {
    let card = card([90, 60], 3);
    let page = gift_page(&card, &noise([90, 60]), None, assets).unwrap();
    let gift = Gift::read(&piecefall_gift::wrap(&card, &noise([90, 60]), None).unwrap()).unwrap();
    assert_eq!(gift.card, card);
    for treated in [page.clone(), page.replace('\n', "\r\n"), format!("\u{feff}{page}")] {
        assert_eq!(opened(&treated), Some(Ok(gift.clone())));
    }
    let picture = page.find("jpeg;base64,/9j/").unwrap();
    assert_eq!(opened(&page[..picture + 99]), Some(Err(GiftError::CutOff)));
    assert_eq!(opened(&page[..900]), Some(Err(GiftError::CutOff)));
    assert_eq!(opened(&page.replace(",/9j/", ",/9k/")), Some(Err(GiftError::Damaged)));
    assert_eq!(
        opened(&page.replacen("page 1", "page 2", 1)),
        Some(Err(GiftError::Newer))
    );
    assert_eq!(opened("<!doctype html><p>Any other page"), None);
}

#[test]
fn even_a_picture_of_noise_keeps_within_the_size_limits() {
    let size = [4000, 3000];
    let picture = noise(size);
    for (maxn, most) in [(26, 5_000_000), (51, 10_000_000)] {
        let bytes = gift_page(&card(size, maxn), &picture, None, assets).unwrap().len();
        assert!((most * 7 / 10..=most).contains(&bytes), "{bytes}");
    }
}

#[test]
fn the_players_script_is_whole_and_small() {
    let assets = assets(card([90, 60], 3).design);
    for modules in [GIFT_MODULES, crate::player::GUEST_MODULES] {
        let player = Player::new(modules, &assets, None);
        for left_out in ["} from \"", "export ", "</script", "<!--", "\r"] {
            assert!(!player.script.contains(left_out), "{left_out}");
        }
        assert!(player.script.len() + player.styles().len() <= 100_000);
    }
}

/// Plays a game of drops near the frame, near other groups and beyond the table's edge, some of which just miss.
fn game_of_drops(pattern: Pattern, seed: u64) -> Value {
    let design = PuzzleDesign {
        pattern,
        has_rotation: seed.is_multiple_of(2),
        has_frame: !seed.is_multiple_of(3),
        ..PuzzleDesign::new(Style::Pieces, [400, 300], 4)
    };
    let mut table = Table::cutter(design, &[], [400, 300]).lay(seed, Spread::for_window(1.5));
    let mut cut = json!(CutData::of(&table));
    for piece in cut["pieces"].as_array_mut().unwrap() {
        piece["outline"] = "".into();
    }
    let position = PositionData::of(&table);
    let mut dice = Dice::new(seed);
    let mut drops = Vec::new();
    while !table.is_won() {
        let groups: Vec<_> = table.groups().collect();
        let movable: Vec<_> = table.groups_at(RestingOn::OnTable).collect();
        let group = movable[dice.below(movable.len())];
        let other = table.place(groups[dice.below(groups.len())]);
        let (near, turn) = match dice.below(8) {
            0 => (Point::ZERO, QuarterTurns::NONE),
            1 => (Point::new(40.0, -40.0), other.turn),
            _ => (other.offset, other.turn),
        };
        let offset = near + Point::new(dice.between(-0.27, 0.27), dice.between(-0.27, 0.27));
        let place = GroupPlace {
            offset,
            turn,
            ..table.place(group)
        };
        table.play(PieceMove::DropAt(vec![(group, place)]));
        drops.push(json!({
            "group": group.index(),
            "place": PlaceData::from(place),
            "groupOf": json!(PositionData::of(&table))["groupOf"],
            "landed": PlaceData::from(table.place(table.group_of(group.0))),
        }));
    }
    json!({ "cut": cut, "bounds": puzzle_data::sides(table.bounds()), "position": position, "drops": drops })
}

/// After a change to snapping, `REWRITE_SNAPPING=1 cargo test snapping` writes the games anew.
#[test]
fn the_games_that_check_the_players_snapping_are_as_the_rules_play_them() {
    let games = Pattern::ALL
        .into_iter()
        .zip(1..)
        .map(|(pattern, seed)| game_of_drops(pattern, seed).to_string());
    let games: Vec<String> = games.collect();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapping.jsonl");
    if std::env::var_os("REWRITE_SNAPPING").is_some() {
        std::fs::write(&file, games.join("\n") + "\n").unwrap();
    }
    assert!(std::fs::read_to_string(file).unwrap().lines().eq(games));
}
