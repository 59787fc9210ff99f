//! Public puzzles of other kinds, with known verdicts.

use ninefold_engine::{
    puzzle::Setup,
    solver::general::Verdict,
    text::{self, read_any},
};

use crate::{common, samples::verdict};

fn rows(name: &str) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = common::data(name).lines().map(fields).collect();
    assert!(!rows.is_empty(), "{name} is empty");
    rows
}

#[track_caller]
fn only_puzzle(text: &str) -> Setup {
    match &read_any(text)[..] {
        [Ok(puzzle)] => puzzle.to_setup(),
        other => panic!("{text} gave {other:?}"),
    }
}

#[track_caller]
fn assert_verdict(text: &str, word: &str, solution: &str) {
    let found = match verdict(&only_puzzle(text)) {
        Verdict::Unique(solution) => ("unique", text::board(&solution)),
        Verdict::Multiple(_) => ("multiple", String::new()),
        Verdict::Unsolvable | Verdict::Conflict(_) => ("none", String::new()),
    };
    assert_eq!(found, (word, solution.to_owned()), "{text}");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_recorded_verdict_is_given() {
    for row in rows("kinds/ordinary.tsv").into_iter().chain(rows("kinds/hard.tsv")) {
        assert_verdict(&row[3], &row[1], &row[2]);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn puzzle_lines_are_written_as_recorded() {
    for row in rows("kinds/ordinary.tsv") {
        let line = text::puzzle_line(&only_puzzle(&row[3]));
        // The recorded cages come in no particular order.
        assert_eq!(line.split("killercage").next(), row[3].split("killercage").next());
        assert_eq!((line.len(), only_puzzle(&line)), (row[3].len(), only_puzzle(&row[3])));
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn each_published_text_is_its_puzzle() {
    for row in rows("kinds/hard.tsv").iter().filter(|row| !row[6].is_empty()) {
        assert_eq!(only_puzzle(&row[6]), only_puzzle(&row[3]), "{}", row[4]);
    }
    for row in rows("kinds/solo-ids.tsv") {
        assert_verdict(&row[2], "unique", &row[1]);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_files_of_other_kinds_are_read_and_never_taken_for_classic() {
    for row in rows("imports/expected.tsv").iter().filter(|row| row[0].starts_with("kind-")) {
        let file = common::data(&format!("imports/{}", row[0]));
        assert_verdict(&file, "unique", &row[2]);
        let refusals = text::read(&file);
        assert!(matches!(&refusals[..], [Err(error)] if error.to_string().contains("this is a")));
    }
}
