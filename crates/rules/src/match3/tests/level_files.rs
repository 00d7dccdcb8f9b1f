//! Tests of reading level files, and of the built-in and daily levels.

use super::*;

const HEAD: &str = "format = 1\nrules = \"classic\"\n";
const QUEST_HEAD: &str = "format = 1\nrules = \"quest\"\n";

#[test]
fn stars_are_warned_of_only_if_no_win_can_earn_them() {
    let warning = |stars: &str| {
        let source = format!(
            "{QUEST_HEAD}{}moves = 22\nstars = {stars}\n[goal]\nscore = 5",
            grid("board", "??? ??? ???")
        );
        Level::parse(&source).unwrap().warning.map(|flaw| flaw.cause)
    };
    assert_eq!(
        (warning("[3, 21]"), warning("[3, 22]")),
        (None, Some(FlawCause::StarsOutOfReach { needed: 22, most: 21 }))
    );
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let plain = format!("{HEAD}{}", grid("board", "4264 3#44 6442 4163"));
    for source in [
        format!("\u{feff}{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', " \n\t"),
        plain.replace('\n', "\n\n"),
    ] {
        assert_eq!(
            text(&Game::new(Arc::new(Level::parse(&source).unwrap()), 0)),
            "4264 3#44 6442 4163"
        );
    }
}

#[test]
fn every_built_in_level_is_won_with_three_stars_by_its_stored_line() {
    let mut shapes = std::collections::HashSet::new();
    for built_in in campaign::QUEST {
        let level = Arc::new(built_in.parsed());
        let mut game = Game::new(level.clone(), level.fixed_deal.seed);
        for &swap in &level.fixed_deal.solution {
            game.play(swap, UnmatchedSwap::Refuse, &mut ()).unwrap();
        }
        assert_eq!(
            (game.status(), level.stars(game.moves_made())),
            (Status::Won, 3),
            "{}",
            built_in.name
        );
        assert!(
            shapes.insert((
                level.layout().rows(),
                level.layout().mark_rows(),
                level.layout().veil_rows()
            )),
            "{} is a repeat",
            built_in.name
        );
    }
    assert!(shapes.len() == 120);
}

#[test]
fn hard_levels_are_few_and_never_follow_each_other() {
    assert!(
        campaign::QUEST
            .windows(2)
            .all(|pair| !pair[0].is_hard || !pair[1].is_hard)
    );
    for levels in campaign::Chapter::ALL.map(campaign::Chapter::levels) {
        assert!(levels.len() == 20 && (1..=5).contains(&levels.iter().filter(|level| level.is_hard).count()));
    }
}

#[test]
fn every_day_of_2026_and_2027_has_the_level_that_it_was_released_with() {
    let pins = files::read("tests/fixtures/daily-pins.txt");
    let mut pins = pins.lines();
    let days = std::iter::successors(Some(daily::FIRST_DAY), |day| day.tomorrow().ok());
    for day in days.take_while(|day| day.year() <= 2027) {
        let digest = twox_hash::XxHash3_128::oneshot(files::daily_level(day).source.as_bytes()) as u64;
        assert_eq!(pins.next(), Some(format!("{day} {digest:016x}").as_str()));
    }
}

#[test]
fn each_later_daily_level_is_new_and_has_a_winning_line() {
    let days = std::iter::successors(Some(jiff::civil::date(2028, 1, 1)), |day| day.tomorrow().ok()).take(6);
    let levels: Vec<Level> = days.map(files::daily_level).collect();
    assert!(levels.iter().all(|level| level.fixed_deal.solution.len() >= 10));
    assert!(levels.windows(2).all(|pair| pair[0].source != pair[1].source));
}
