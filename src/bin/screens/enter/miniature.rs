use leptos::prelude::*;
use ninefold_engine::grid::{Cell, CellSet, Digit, Grid};

const THIN_LINES: &str = "M10 0v90M20 0v90M40 0v90M50 0v90M70 0v90M80 0v90\
                          M0 10h90M0 20h90M0 40h90M0 50h90M0 70h90M0 80h90";
const THICK_LINES: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

/// A small picture of a grid. Screen readers skip it, so say in words what it shows.
pub fn miniature(grid: &Grid, givens: CellSet, marked: CellSet) -> impl IntoView + use<> {
    let square = |cell: Cell| format!("M{} {}h10v10h-10z", cell.column() * 10, cell.row() * 10);
    let shading: String = marked.iter().map(square).collect();
    let digit = |(cell, digit): (Cell, Digit)| {
        let class = (givens | marked).contains(cell).then_some("strong");
        view! { <text x=cell.column() * 10 + 5 y=cell.row() * 10 + 8 class=class>{digit.to_char()}</text> }
    };
    view! {
        <svg class="miniature" viewBox="-0.5 -0.5 91 91" aria-hidden="true">
            <path class="marked" d=shading />
            <path class="thin" d=THIN_LINES />
            <path class="thick" d=THICK_LINES />
            {grid.digits().map(digit).collect_view()}
        </svg>
    }
}
