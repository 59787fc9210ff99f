use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, IconButton},
    fault::Fault,
    platform::{
        engine::Engine,
        query::{Query, Status},
        system::random_seed,
    },
};
use ninefold_engine::generator::kinds::levels;
use ninefold_worker::jobs::play::{Check, Generate};

use super::{
    batch::Batch,
    paper::{Side, paper},
};
use crate::{
    frame::{Host, Kept, Page, choice, failure, note_solution_seen},
    kinds::variety_choices,
};

pub fn screen() -> impl IntoView {
    let (batch, engine) = (Kept::<Batch>::open(), Engine::default());
    let givens = Host::get().game().map(|game| game.board().puzzle());
    let has_game = givens.is_some();
    let is_new = batch.memo(move |batch| batch.is_chosen || !has_game);
    let checking = Query::following(
        move || has_game.then_some(()),
        move |()| engine.run(Check(givens.clone().unwrap_or_default())),
    );
    // A puzzle at a time, for as long as the page has room for one.
    let dealing = Query::following(
        move || {
            batch.read(|batch| Some((batch.order(), batch.page().err()?))).filter(|_| is_new.get())
        },
        move |((variety, level), _)| async move {
            let puzzle = engine.run(Generate { variety, level, seed: random_seed() }).await?;
            let puzzle = puzzle.ok_or(Fault::Died)?;
            batch.change(|batch| batch.add((variety, level), puzzle));
            Ok(())
        },
    );
    let page = Memo::new(move |_| {
        if is_new.get() {
            batch.read(|batch| Some((batch.page().ok()?.to_vec(), Some(batch.level))))
        } else {
            Some((vec![checking.answer(&())?.ok()?.ok()?], None))
        }
    });
    let status = move || {
        let words = match (is_new.get(), dealing.status(), checking.status()) {
            (true, Status::Answered(Err(fault)), _) => {
                return Some(failure(fault, move || dealing.retry()));
            }
            (false, _, Status::Answered(Err(fault))) => {
                return Some(failure(fault, move || checking.retry()));
            }
            (false, _, Status::Answered(Ok(Err(flaw)))) => {
                format!("This cannot be printed: {flaw}.")
            }
            (false, ..) => return None,
            (true, ..) => batch.read(|batch| {
                Some(format!("Making puzzle {} of {}…", batch.page().err()? + 1, batch.count))
            })?,
        };
        Some(view! { <p class="message">{words}</p> }.into_any())
    };

    // Never kept, and never carried over to the game's puzzle, which it would give away unasked.
    let with_solutions = RwSignal::new(false);
    let choose_source = move |is_chosen: bool| {
        with_solutions.update(|with_solutions| *with_solutions &= is_chosen);
        batch.change(|batch| batch.is_chosen = is_chosen);
    };
    let pages = move || {
        let (puzzles, level) = page.get()?;
        let solutions = with_solutions.get().then(|| {
            for puzzle in &puzzles {
                note_solution_seen(puzzle.setup());
            }
            paper(&puzzles, level, Side::Solutions)
        });
        Some((paper(&puzzles, level, Side::Puzzles), solutions))
    };
    view! {
        <Page title="Print" layout="print">
            <div class="card stack">
                {choice("What to print", [(false, "This puzzle"), (true, "New puzzles")], is_new.into(), choose_source)}
                <Show when=move || is_new.get()>{options(batch)}</Show>
                <label class="setting">
                    <b>"Solutions"</b>
                    <span class="soft">"On a page of their own. A puzzle that you have seen solved earns no record."</span>
                    <input type="checkbox" bind:checked=with_solutions />
                </label>
                <div class="row">
                    <IconButton
                        icon=Icon::PRINT
                        label="Print"
                        class="button primary"
                        disabled=Signal::derive(move || page.read().is_none())
                        on_click=|| _ = window().print()
                    />
                    <Show when=move || is_new.get()>
                        <IconButton icon=Icon::RESTART label="Other puzzles" on_click=move || batch.change(Batch::replace) />
                    </Show>
                    <Show when=move || is_new.get() && batch.read(Batch::can_bring_back)>
                        <IconButton icon=Icon::UNDO label="The ones before" on_click=move || batch.change(Batch::bring_back) />
                    </Show>
                </div>
            </div>
            <div class="sheets"><div role="status">{status}</div>{pages}</div>
        </Page>
    }
}

fn options(batch: Kept<Batch>) -> impl IntoView {
    let variety = batch.memo(|batch| batch.variety);
    let (level, count) = (batch.memo(|batch| batch.level), batch.memo(|batch| batch.count));
    let set_level = move |level| batch.change(|batch| batch.level = level);
    let set_count = move |count| batch.change(|batch| batch.count = count);
    let details = move || {
        let variety = variety.get();
        let levels = levels(variety.kind, variety.size).iter().map(|&level| (level, level.title()));
        let counts = Batch::counts(variety).iter().map(|&count| (count, count));
        (
            choice("Level", levels, level.into(), set_level),
            choice("Puzzles on the page", counts, count.into(), set_count),
        )
    };
    (
        variety_choices(variety.into(), move |variety| batch.change(|batch| batch.choose(variety))),
        details,
    )
}
