//! What a level's author is told of a bad file.

use piecefall_model::language::Language;
use piecefall_rules::match3::Level;

use super::flaws;

const HEAD: &str = "format = 1\nrules = \"classic\"\n";
const QUEST_HEAD: &str = "format = 1\nrules = \"quest\"\n";

/// A grid for a level file, from rows that are separated by spaces.
fn grid(key: &str, rows: &str) -> String {
    format!("{key} = \"\"\"\n{}\n\"\"\"\n", rows.replace(' ', "\n"))
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let classic = |board: &str, more: &str| format!("{HEAD}{}{more}", grid("board", board));
    let quest = |board: &str, more: &str| format!("{QUEST_HEAD}{}{more}", grid("board", board));
    let open = "??? ??? ???";
    let second = |more: &str| quest(open, more).replace("format = 1", "format = 2");
    for (source, line, cause) in [
        ("novelty = 3\nformat = 3".to_owned(), 2, "needs a newer Piecefall"),
        (String::new(), 1, "missing field `format`"),
        (classic(open, "colour = 1"), 8, "unknown field `colour`"),
        (classic(open, "moves = 5"), 8, "unknown key `moves`"),
        (classic("??? ??? ?x?", ""), 6, "unknown symbol 'x'"),
        (classic("??? ??? ????", ""), 6, "unequal length"),
        (classic("??? 222 ???", ""), 5, "already form a run"),
        (classic("?#? #?# ?#?", ""), 3, "no move can be dealt"),
        (classic("?? ?? ??", ""), 3, "too small"),
        (classic(&["???"; 17].join(" "), ""), 20, "too large"),
        (classic(open, r#"refill = ["1", "7", ""]"#), 8, "unknown symbol '7'"),
        (classic(open, r#"refill = ["1"]"#), 8, "3 columns"),
        (
            classic(open, &format!("refill = [\"\", \"\",\n\"{}\"]", "1".repeat(1001))),
            9,
            "at most 1000",
        ),
        (quest(open, "scene = 'mine'"), 8, "`scene` needs `format = 2`"),
        (second("scene = 'moon'"), 8, "expected one of `orchard`"),
        (second("points = 9\nmoves = 9"), 8, "both `points` and `moves`"),
        (
            second("[[stage]]\npoints = 9\nboard = '???'"),
            8,
            "`stage` needs `points`",
        ),
        (
            second("points = 9\n[[stage]]\npoints = 9\nboard = '???'"),
            11,
            "too small",
        ),
        (
            second("[rush]\nseconds = 5\nquick = 1\ntime_won = 1"),
            9,
            "from 10 to 3600",
        ),
        (quest(open, "kinds = 2"), 8, "from 3 to 6"),
        (quest(open, "[goal]\nscore = 5"), 8, "needs `moves`"),
        (quest(open, "moves = 5\n[goal]\ncrates = true"), 10, "no crates"),
        (
            quest(open, "moves = 5\nkinds = 4\n[goal]\ncollect = { 6 = 1 }"),
            11,
            "cannot collect",
        ),
        (
            quest(open, "moves = 5\nsolution = \"0,0-2,2\"\n[goal]\nscore = 5"),
            9,
            "is refused",
        ),
        (quest("??? ??? ?t?", ""), 6, "at the bottom already"),
        (
            quest("#?? ??? ???", &grid("marks", "c.. ... ...")),
            9,
            "needs an ordinary tile",
        ),
    ] {
        let message = flaws::describe(&Level::parse(&source).unwrap_err());
        assert!(
            message.starts_with(&format!("line {line}: ")) && message.contains(cause),
            "{message}, not {cause}"
        );
    }
}

#[test]
fn a_long_value_is_quoted_briefly_wherever_it_stands() {
    let long = "x".repeat(900_000);
    let board = grid("board", "??? ??? ???");
    for line in [
        format!("{long} = 1"),
        format!("moves = '{long}'"),
        format!("moves = {long}"),
        format!("solution = '{long}'"),
        format!("moves = 5\n[goal]\ncollect = {{ {long} = 1 }}"),
    ] {
        let flaw = Level::parse(&format!("{QUEST_HEAD}{board}{line}")).unwrap_err();
        for language in Language::ALL {
            crate::words::speak(language);
            assert!(flaws::describe(&flaw).len() < 300, "{}", &flaws::describe(&flaw)[..300]);
        }
    }
}

#[test]
fn a_feature_that_cannot_work_is_refused_at_its_cell() {
    let open = "???? ???? ????";
    for (format, board, more, cause) in [
        (1, "???K ???? ????", String::new(), "needs format = 2 (cell 3,0)"),
        (1, open, grid("marks", "...^ .... ...."), "needs format = 2 (cell 3,0)"),
        (1, open, grid("floor", ".>.. .... ...."), "needs format = 2 (cell 1,0)"),
        (
            2,
            "???K ???? ????",
            grid("marks", "...l l... ...."),
            "needs an ordinary tile",
        ),
        (
            2,
            "???K ???? ????",
            grid("marks", ".... l... ...."),
            "no key of its metal (cell 3,0)",
        ),
        (
            2,
            "???F ???? ????",
            "kinds = 5".into(),
            "not among the level’s kinds (cell 3,0)",
        ),
        (2, "?#?? ?_?? ????", String::new(), "close it off from above (cell 1,1)"),
        (2, "?22? ?22? ????", String::new(), "already form a run (cell 1,0)"),
        (
            2,
            open,
            grid("floor", ">v<. .... ...."),
            "two conveyors lead into this cell (cell 1,0)",
        ),
        (
            2,
            open,
            grid("floor", "AB.a .... ...."),
            "one entrance and one exit with its letter, both on the floor (cell 1,0)",
        ),
        (2, open, grid("floor", "a... .... A..."), "fall for ever (cell 0,0)"),
    ] {
        let source = format!("format = {format}\nrules = 'quest'\n{}{more}", grid("board", board));
        let message = flaws::describe(&Level::parse(&source).unwrap_err());
        assert!(message.contains(cause), "{message}, not {cause}");
    }
}
