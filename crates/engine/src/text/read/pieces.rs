use std::mem;

use super::{
    Cause,
    blocks::Blocks,
    found::{self, Found},
    lists::Piece,
    row::{self, Line},
    runs, urls,
};
use crate::grid::Grid;

/// Sends each piece of text to the rule that reads it.
#[derive(Default)]
pub struct Pieces {
    pub blocks: Blocks,
    pub found: Found,
    /// The text just before spoke of a solution.
    solution_announced: bool,
}

impl Pieces {
    pub fn take(&mut self, Piece { text, line }: Piece) {
        let (boards, faults) = runs::scan(text);
        if boards.is_empty() {
            match row::classify(text, line) {
                Line::Row(row) if faults.is_empty() || runs::is_bare(text) || row.is_board() => {
                    return self.blocks.push(row, &mut self.found);
                }
                _ if !faults.is_empty() => {}
                Line::Gap => return self.blocks.gap(&mut self.found),
                Line::Border => return,
                Line::Row(_) | Line::Prose => self.solution_announced = mentions_solution(text),
            }
            if urls::has_link(text) {
                self.found.explain_nothing(Cause::EmptyLink.at(line));
            }
        }
        self.blocks.end(&mut self.found);
        // An .sdk file follows its puzzle with the game so far, under `[State]`.
        if text.trim() == "State" {
            self.found.announce_state();
        }
        let labelled = boards.iter().any(found::is_full) && mentions_solution(text);
        let has_link = urls::has_link(text);
        for grid in boards {
            // Markdown and HTML give an address twice.
            if !(has_link && self.found.last() == Some((grid, line))) {
                self.board(grid, line, labelled);
            }
        }
        faults.report(line, &mut self.found);
    }

    pub fn board(&mut self, grid: Grid, line: usize, labelled: bool) {
        let may_be_solution = mem::take(&mut self.solution_announced) || labelled;
        self.found.board(grid, line, may_be_solution);
    }
}

fn mentions_solution(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
        ["solution", "solutions", "solved", "answer"]
            .iter()
            .any(|name| word.eq_ignore_ascii_case(name))
    })
}
