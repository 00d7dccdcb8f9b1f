//! Tests of drawing a level, and of writing the draft to a file and reading it back.

use super::files;
use crate::dice::Dice;
use crate::match3::draft::{History, LevelDraft, Mirror, Paint, Sheet, StrokeAction};
use crate::match3::{Cell, CellCause, Deal, Feature, FlawCause, Goal, Level, campaign, daily};

const NO_MIRROR: Mirror = Mirror {
    across: false,
    down: false,
};
const BOTH_MIRRORS: Mirror = Mirror {
    across: true,
    down: true,
};

fn placed_feature(feature: Feature, value: u8) -> Paint {
    Paint::Feature(feature.with(value))
}

fn with(mut draft: LevelDraft, x: u8, y: u8, paint: Paint) -> LevelDraft {
    draft.stroke_action(Cell::new(x, y), StrokeAction::Put(paint), NO_MIRROR);
    draft
}

fn without_source(level: Level) -> Level {
    Level {
        source: String::new(),
        ..level
    }
}

#[test]
fn every_built_in_level_comes_out_of_a_draft_as_it_went_in() {
    let built_in = [campaign::CLASSIC].iter().chain(campaign::QUEST);
    let dailies = [0, 400].map(|days| files::daily_level(daily::FIRST_DAY + jiff::Span::new().days(days)));
    for level in built_in.map(|level| level.parsed()).chain(dailies) {
        let written = Level::parse(&LevelDraft::parse(&level.source).unwrap().text()).unwrap();
        assert!(
            without_source(written) == without_source(level.clone()),
            "{}",
            level.source
        );
    }
}

/// For a long run: `DRAFT_EDITS=200000 cargo test any_draft`.
#[test]
fn any_draft_is_read_back_from_its_text_and_is_flawed_only_at_a_cell_or_by_having_no_move() {
    let edits = std::env::var("DRAFT_EDITS").map_or(1500, |count| count.parse().unwrap());
    let mut dice = Dice::new(3);
    let paints = Paint::families().concat();
    let mut draft = LevelDraft::default();
    let mut playable = 0;
    for _ in 0..edits {
        let at = Cell::new(
            dice.below(draft.width().into()) as u8,
            dice.below(draft.height().into()) as u8,
        );
        let paint = paints[dice.below(paints.len())];
        let offer = draft.goals_on_offer();
        let mirror = Mirror {
            across: dice.one_in(2),
            down: dice.one_in(4),
        };
        match dice.below(16) {
            0 => draft.resize(3 + dice.below(14) as u8, 3 + dice.below(14) as u8),
            1 => draft = LevelDraft::default(),
            2 => draft.set_kind_count(3 + dice.below(4)),
            3 if !offer.is_empty() => draft.ask(offer[dice.below(offer.len())]),
            4 => draft.drop_goal(draft.goals().last().copied().unwrap_or(Goal::Treasure)),
            5 => {
                draft.captions.title = (0..4)
                    .map(|_| ['"', '\'', '\\', '\n', '\0', 'ż', ' '][dice.below(7)])
                    .collect();
            }
            6 => draft.scene = campaign::Chapter::ALL.get(dice.below(7)).copied(),
            7 => draft.stroke_action(at, StrokeAction::Erase, mirror),
            _ => draft.stroke_action(at, StrokeAction::Put(paint), mirror),
        }
        let text = draft.text();
        let read = LevelDraft::parse(&draft.text()).unwrap();
        assert!(
            read.essence() == draft.essence() && read.captions == draft.captions,
            "{text}"
        );
        match Level::parse(&text).map_err(|flaw| flaw.cause) {
            Ok(level) => {
                assert_eq!(level.goals, draft.goals());
                playable += 1;
            }
            Err(FlawCause::AtCell(at, cause)) => {
                let is_of_files = matches!(
                    cause,
                    CellCause::UnknownSymbol { .. } | CellCause::MarkWithoutTile | CellCause::NeedsFormat2(_)
                );
                assert!(draft.contains(at) && !is_of_files, "{text}");
            }
            Err(cause) => assert_eq!(cause, FlawCause::NoMove, "{text}"),
        }
    }
    assert!(playable > edits / 8);
}

#[test]
fn a_mirror_turns_a_conveyor_round_and_makes_no_second_portal() {
    let mut draft = LevelDraft::default();
    draft.resize(4, 3);
    draft.stroke_action(
        Cell::new(0, 0),
        StrokeAction::Put(placed_feature(Feature::Conveyor, 1)),
        BOTH_MIRRORS,
    );
    draft.stroke_action(
        Cell::new(1, 0),
        StrokeAction::Put(placed_feature(Feature::Conveyor, 2)),
        BOTH_MIRRORS,
    );
    draft.stroke_action(
        Cell::new(0, 1),
        StrokeAction::Put(placed_feature(Feature::Portal, 1)),
        BOTH_MIRRORS,
    );
    assert!(draft.text().contains(">vv<\nA...\n>^^<"), "{}", draft.text());
}

#[test]
fn a_paint_takes_the_place_of_what_cannot_share_its_cell() {
    let at = Cell::new(1, 1);
    let chain = placed_feature(Feature::Chain, 1);
    let veil = placed_feature(Feature::Veil, 2);
    let mut draft = with(with(LevelDraft::default(), 1, 1, chain), 1, 1, veil);
    let mut paint = |paint| {
        draft.stroke_action(at, StrokeAction::Put(paint), NO_MIRROR);
        Sheet::ALL
            .map(|sheet| draft.cell(at).on(sheet).map_or(' ', Paint::symbol))
            .iter()
            .collect::<String>()
    };
    assert_eq!(paint(placed_feature(Feature::Crate, 1)), "x 2 ");
    assert_eq!(paint(Paint::Stone), "#   ");
    assert_eq!(paint(chain), "?c  ");
}

#[test]
fn goals_come_and_go_with_what_is_drawn_unless_the_player_drops_them() {
    let crates = Goal::Clear(Feature::Crate);
    let wood = placed_feature(Feature::Crate, 1);
    let mut draft = with(with(LevelDraft::default(), 0, 0, wood), 1, 0, Paint::Treasure);
    assert_eq!(draft.goals(), [crates, Goal::Treasure]);
    draft.drop_goal(crates);
    let draft = with(draft, 2, 0, wood);
    assert!(draft.goals() == [Goal::Treasure] && draft.goals_on_offer().contains(&crates));
}

#[test]
fn an_older_draft_is_written_as_it_was_and_its_copy_in_format_2() {
    let older = LevelDraft::parse(&files::read("tests/fixtures/format-1.toml")).unwrap();
    let copy = older.in_format_2().unwrap();
    assert!(older.text().starts_with("format = 1") && older.is_proven());
    assert!(copy.text().starts_with("format = 2") && !copy.is_proven() && copy.in_format_2().is_none());

    let classic = campaign::CLASSIC.as_draft();
    assert!(classic.text().starts_with("format = 1") && classic.in_format_2().is_none());
    assert!(
        with(classic, 0, 0, placed_feature(Feature::Crate, 3))
            .text()
            .starts_with("format = 2")
    );
}

#[test]
fn a_winning_line_outlives_a_new_title_but_not_a_new_board_and_comes_back_by_undo() {
    let mut history = History::new(LevelDraft::default());
    history.prove(Some(Deal {
        seed: 1,
        solution: vec!["0,0-1,0".parse().unwrap()],
    }));
    let mut named = history.draft().clone();
    named.captions.title = "Named".into();
    history.change(named.clone());
    assert!(history.draft().is_proven());
    history.change(with(named.clone(), 0, 0, Paint::Hole));
    history.amend(with(history.draft().clone(), 1, 0, Paint::Hole));
    let holed = history.draft().clone();
    assert!(!holed.is_proven());
    history.undo();
    assert_eq!(*history.draft(), named);
    history.redo();
    assert!(*history.draft() == holed && !history.can_redo());
}

#[test]
fn a_line_is_kept_for_as_long_as_it_wins() {
    let mut history = History::new(campaign::QUEST[5].as_draft());
    for (moves, is_kept) in [(60, true), (1, false)] {
        let mut changed = history.draft().clone();
        changed.set_moves(moves);
        history.change(changed);
        assert_eq!(history.draft().is_proven(), is_kept);
    }
}

#[test]
fn stars_that_were_set_follow_the_moves_and_stay_in_reach() {
    let mut draft = LevelDraft::default();
    draft.set_stars([4, 9]);
    let mut stars_with = |moves| {
        draft.set_moves(moves);
        draft.stars()
    };
    assert_eq!(
        [19, 20, 25, 12, 1].map(&mut stars_with),
        [[3, 8], [4, 9], [9, 14], [0, 1], [0, 0]]
    );
}
