use ninefold_app::{
    editor::{Editor, Sheet, Stroke},
    selection::Selection,
};
use ninefold_engine::{
    game::{Board, Origin},
    grid::{Grid, generic::NINE},
    solver::{self, Verdict},
};

/// The digits typed and, until one of them is written again, what solving made of them.
#[derive(Clone, Default)]
pub struct Solver(Editor<Option<Verdict>>);

impl Solver {
    pub const fn givens(&self) -> &Grid {
        &self.0.sheet().grid
    }

    pub const fn selection(&self) -> Selection<NINE> {
        self.0.selection()
    }

    pub const fn select(&mut self, selection: Selection<NINE>) {
        self.0.select(selection);
    }

    /// The page's own puzzle, which is no step for a reader to undo.
    pub fn set(&mut self, grid: Grid) {
        self.0 = Editor::new(Sheet { grid, margin: None }, self.selection());
    }

    pub fn reset(&mut self) {
        self.0.paste(Sheet::default());
    }

    pub fn press(&mut self, stroke: Stroke) {
        self.0.press(stroke, 9, |sheet, _, _| sheet.margin = None);
    }

    /// Runs on the page's own thread, since a page cannot start a worker from another origin.
    pub fn solve(&mut self) -> Verdict {
        let verdict = solver::solve(self.givens());
        self.0.amend(|sheet| sheet.margin = Some(verdict));
        verdict
    }

    pub fn board(&self) -> Board {
        let solution = self.0.sheet().margin.as_ref().and_then(Verdict::solution);
        Board::new(self.givens()).overlaid(solution.unwrap_or(&Grid::EMPTY), Origin::Solved)
    }

    pub fn status(&self) -> &'static str {
        match self.0.sheet().margin {
            None if *self.givens() == Grid::EMPTY => "Type in a puzzle, then solve it.",
            None => "",
            Some(Verdict::Unique(_)) => "This is the only solution.",
            Some(Verdict::Multiple(_)) => "This is one of several solutions.",
            Some(Verdict::Unsolvable) => "This puzzle has no solution.",
            Some(Verdict::Conflict(_)) => "The ringed digits clash.",
        }
    }
}
