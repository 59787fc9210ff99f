//! Killers as `3x3::k:` and a number for each cell: its cage's sum times 256, plus the cage's own
//! number. `3x3:d:k:` adds both diagonals.

use super::{Cause, cages};
use crate::rules::{Cage, Geometry, Setup};

const FORMAT: &str = "killer code";

pub fn killer(word: &str) -> Option<Result<Setup, Cause>> {
    let (head, numbers) = word.split_once(":k:").or_else(|| word.split_once(":K:"))?;
    let (shape, flags) = head.rsplit_once(':')?;
    let (rows, columns) = shape.rsplit_once(['x', 'X'])?;
    let rows = rows.rsplit(|symbol: char| !symbol.is_ascii_digit()).next()?;
    let [rows, columns] = [rows, columns].map(|side| side.parse::<u8>().map(usize::from));
    let numbers = numbers.trim_end_matches([':', '.', ',', ')', ']', '`', '\'']);
    Some(read(rows.ok()? * columns.ok()?, flags, numbers))
}

fn read(size: usize, flags: &str, numbers: &str) -> Result<Setup, Cause> {
    let rules = match flags {
        "" => Geometry::boxes(size)?,
        "d" | "D" => Geometry::boxes(size)?.with_diagonals(),
        _ => return Err(Cause::MissingRule(format!("the option {flags:.12}"))),
    };
    let (found, needed) = (numbers.split(':').count(), rules.cell_count());
    if found != needed {
        return Err(Cause::malformed(FORMAT, format_args!("{found} cells, {needed} needed")));
    }
    let number = |(cell, text): (usize, &str)| {
        let fault = || format!("{} has no number", rules.name_cells([cell]));
        text.parse::<u16>().map(usize::from).map_err(|_| Cause::malformed(FORMAT, fault()))
    };
    let labels: Vec<_> = numbers.split(':').enumerate().map(number).collect::<Result<_, _>>()?;
    let cages = cages(&labels, |label, cells| {
        let sum = Some(label / 256).filter(|&sum| sum > 0);
        Ok((sum.is_some() || (label > 0 && cells.len() > 1)).then(|| Cage::new(cells, sum)))
    })?;
    super::killer(rules, cages)
}
