//! Settles on one reading of a board with the help of the rules.
//!
//! The rules may tip a close call, but never overrule a clear one: a player's mistake must come
//! through. So a cell that does not fit can be either read differently or excused, at a price, and
//! the search is for the cheapest way to account for the whole board.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use ninefold_engine::grid::{Cell, CellSet, Digit, Grid};
use ninefold_engine::solver::{self, Verdict};

/// How unlikely a blank and each digit are in each cell, in nats more than the likeliest.
pub type Costs = [[f32; 10]; Cell::COUNT];

/// The price of excusing a handwritten digit, and so the most that changing one can cost.
const WRITTEN_MISTAKE: f32 = 8.0;
/// Print is read far more surely, so when it breaks the rules the board is likelier to be at fault.
const PRINTED_MISTAKE: f32 = 6.0;
/// The price of settling for a board with several solutions.
const AMBIGUITY: f32 = 5.0;
/// An alternative this cheap is a doubt if the rules allow it.
const PLAUSIBLE: f32 = 4.0;
/// An alternative this cheap is a doubt whatever the rules say.
const CLOSE: f32 = 1.5;
const MOST_TRIES: usize = 1500;

pub struct Decoded {
    pub digits: Grid,
    pub doubtful: CellSet,
}

pub fn decode(costs: &Costs, printed: CellSet) -> Decoded {
    let plain = likeliest(costs);
    let evidence = Evidence { costs, printed, plain };
    let account = evidence.search().or_else(|| evidence.by_the_givens());
    let Account { digits, excused } =
        account.unwrap_or(Account { digits: plain, excused: plain.clashes() });

    let trusted = digits.restricted_to(!excused);
    let is_solvable = |grid: &Grid| solver::solve(grid).solution().is_some();
    let rules_help = is_solvable(&trusted);
    let is_doubtful = |cell: Cell| {
        digits[cell] != plain[cell]
            || evidence.alternatives(cell).any(|(value, cost)| {
                cost < CLOSE
                    || cost < PLAUSIBLE && (!rules_help || is_solvable(&with(trusted, cell, value)))
            })
    };
    Decoded { digits, doubtful: CellSet::ALL.filter(is_doubtful).union(excused) }
}

pub fn likeliest(costs: &Costs) -> Grid {
    Grid::from_fn(|cell| {
        let costs = &costs[cell.index()];
        Digit::new((0..10).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))? as u8)
    })
}

/// A reading, and the cells in it that break the rules.
struct Account {
    digits: Grid,
    excused: CellSet,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Read(Option<Digit>),
    Excuse,
}

struct Evidence<'a> {
    costs: &'a Costs,
    printed: CellSet,
    plain: Grid,
}

impl Evidence<'_> {
    /// Best first, over sets of changes.
    fn search(&self) -> Option<Account> {
        let millinats = |cost: f32| (cost * 1000.0) as u32;
        let mut queue = BinaryHeap::from([Reverse((0, false, Vec::new()))]);
        let mut tried = BTreeSet::new();
        while let Some(Reverse((cost, settled, changes))) = queue.pop() {
            let account = self.apply(&changes);
            if settled {
                return Some(account);
            }
            if tried.len() == MOST_TRIES {
                break;
            }
            if !tried.insert(changes.clone()) {
                continue;
            }
            let trusted = account.digits.restricted_to(!account.excused);
            let suspects = match solver::solve(&trusted) {
                Verdict::Unique(_) => return Some(account),
                Verdict::Conflict(cells) => one_clash(&trusted, cells),
                Verdict::Unsolvable => trusted.filled(),
                Verdict::Multiple(_) => {
                    queue.push(Reverse((cost + millinats(AMBIGUITY), true, changes.clone())));
                    CellSet::ALL
                }
            };
            for cell in
                suspects.iter().filter(|cell| changes.iter().all(|(changed, _)| changed != cell))
            {
                let readings =
                    self.alternatives(cell).map(|(value, price)| (Change::Read(value), price));
                let excuse = self.plain[cell].map(|_| (Change::Excuse, self.price_of_excuse(cell)));
                for (change, price) in readings.chain(excuse) {
                    let mut more = [changes.as_slice(), &[(cell, change)]].concat();
                    more.sort_unstable();
                    queue.push(Reverse((cost + millinats(price), false, more)));
                }
            }
        }
        None
    }

    /// Too many mistakes exhaust the search. If the print alone has one solution, each entry can
    /// be judged against that instead.
    fn by_the_givens(&self) -> Option<Account> {
        let Verdict::Unique(solution) = solver::solve(&self.plain.restricted_to(self.printed))
        else {
            return None;
        };
        let misfits = self.plain.digits().filter(|&(cell, digit)| solution[cell] != Some(digit));
        let changes = misfits.map(|(cell, _)| {
            let fitting = self
                .alternatives(cell)
                .filter(|(value, _)| value.is_none() || *value == solution[cell]);
            let cheapest = fitting.min_by(|a, b| a.1.total_cmp(&b.1));
            (cell, cheapest.map_or(Change::Excuse, |(value, _)| Change::Read(value)))
        });
        Some(self.apply(&changes.collect::<Vec<_>>()))
    }

    fn apply(&self, changes: &[(Cell, Change)]) -> Account {
        let mut account = Account { digits: self.plain, excused: CellSet::EMPTY };
        for &(cell, change) in changes {
            match change {
                Change::Read(value) => account.digits[cell] = value,
                Change::Excuse => account.excused.insert(cell),
            }
        }
        account
    }

    /// The other things that a cell might hold, with their costs.
    fn alternatives(&self, cell: Cell) -> impl Iterator<Item = (Option<Digit>, f32)> {
        let limit = if self.printed.contains(cell) { PRINTED_MISTAKE } else { WRITTEN_MISTAKE };
        let values = (0..10).map(Digit::new).zip(self.costs[cell.index()]);
        values.filter(move |&(value, cost)| value != self.plain[cell] && cost < limit)
    }

    /// Of a given and an entry that clash, the entry is the one to excuse.
    fn price_of_excuse(&self, cell: Cell) -> f32 {
        WRITTEN_MISTAKE + if self.printed.contains(cell) { 1.0 } else { 0.0 }
    }
}

/// Two cells that clash. Any account must deal with one of them, so nothing else need be tried.
fn one_clash(grid: &Grid, clashing: CellSet) -> CellSet {
    let pair = clashing.iter().find_map(|cell| {
        let twin = cell.peers().iter().find(|&peer| grid[peer] == grid[cell])?;
        Some(CellSet::only(cell).with(twin))
    });
    pair.unwrap_or(clashing)
}

fn with(mut grid: Grid, cell: Cell, value: Option<Digit>) -> Grid {
    grid[cell] = value;
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

    /// The puzzle read beyond doubt, except that each listed cell has a best reading and a runner-up.
    fn decode_with(unsure: &[(usize, u8, u8, f32)]) -> (Grid, Decoded) {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let mut costs = [[20.0; 10]; Cell::COUNT];
        for cell in Cell::all() {
            costs[cell.index()][usize::from(puzzle[cell].map_or(0, Digit::get))] = 0.0;
        }
        for &(index, best, second, cost) in unsure {
            costs[index] = [20.0; 10];
            costs[index][usize::from(best)] = 0.0;
            costs[index][usize::from(second)] = cost;
        }
        (likeliest(&costs), decode(&costs, puzzle.filled()))
    }

    fn marks(decoded: &Decoded) -> Vec<usize> {
        decoded.doubtful.iter().map(Cell::index).collect()
    }

    #[test]
    fn a_clear_board_has_no_marks() {
        let (plain, decoded) = decode_with(&[]);
        assert_eq!((decoded.digits, decoded.doubtful), (plain, CellSet::EMPTY));
    }

    #[test]
    fn a_close_call_that_clashes_is_changed_and_marked() {
        let (_, decoded) = decode_with(&[(2, 8, 3, 2.0)]);
        assert_eq!(decoded.digits.to_line('.'), PUZZLE);
        assert_eq!(marks(&decoded), [2]);
    }

    #[test]
    fn a_clear_mistake_comes_through() {
        // The first cell's solution is 4. A 5 clashes with nothing, and a 9 does.
        for mistake in [5, 9] {
            let (plain, decoded) = decode_with(&[(0, mistake, 4, 9.0)]);
            assert_eq!(decoded.digits, plain);
            assert_eq!(marks(&decoded), [0]);
        }
    }

    #[test]
    fn a_misread_is_mended_beside_a_real_mistake() {
        let (_, decoded) = decode_with(&[(0, 9, 4, 15.0), (80, 7, 2, 3.0)]);
        let line = decoded.digits.to_line('.');
        assert_eq!((&line[..1], &line[80..]), ("9", "2"));
        assert_eq!(marks(&decoded), [0, 80]);
    }

    #[test]
    fn the_rules_dismiss_a_runner_up_but_not_a_possible_blank() {
        let (_, decoded) = decode_with(&[(0, 4, 9, 3.5), (1, 8, 0, 3.5)]);
        assert_eq!(marks(&decoded), [1]);
    }

    #[test]
    fn a_board_full_of_mistakes_is_left_alone() {
        let blanks = PUZZLE.match_indices('.').map(|(index, _)| (index, 1, 2, 20.0));
        let (plain, decoded) = decode_with(&blanks.collect::<Vec<_>>());
        assert_eq!(decoded.digits, plain);
    }
}
