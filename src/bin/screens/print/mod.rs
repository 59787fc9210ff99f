//! Puzzles on paper. The pages on show are the ones that print.

mod layout;
mod sheet;

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    components::{Icon, IconButton},
    platform::{engine::Engine, random_seed},
};
use ninefold_engine::{Level, grid::Grid, solver::Verdict};
use ninefold_worker::jobs::play::{Generate, Solve};

use self::sheet::{Puzzle, Side, sheet};
use crate::{choice::choice, page::Page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Current,
    New,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Current(Grid),
    New { level: Level, count: usize },
}

#[derive(Clone)]
enum Batch {
    /// With this many made so far.
    Making(usize),
    Ready(Vec<Puzzle>),
    Failed(String),
}

#[component]
pub fn PrintScreen(givens: Grid) -> impl IntoView {
    let source = RwSignal::new(Source::Current);
    let level = RwSignal::new(Level::Medium);
    let count = RwSignal::new(4);
    let with_solutions = RwSignal::new(false);
    let order = Memo::new(move |_| match source.get() {
        Source::Current => Order::Current(givens),
        Source::New => Order::New { level: level.get(), count: count.get() },
    });

    let batch = RwSignal::new(Batch::Making(0));
    let engine = Engine::default();
    let latest = StoredValue::new(0_u32);
    let prepare = move |order: Order| {
        if matches!(*batch.read_untracked(), Batch::Making(_)) {
            engine.cancel();
        }
        batch.set(Batch::Making(0));
        *latest.write_value() += 1;
        let this = latest.get_value();
        let show = move |state| {
            if latest.try_get_value() == Some(this) {
                batch.set(state);
            }
        };
        spawn_local(async move {
            let puzzles = make(order, engine, |made| show(Batch::Making(made))).await;
            show(puzzles.map_or_else(Batch::Failed, Batch::Ready));
        });
    };
    Effect::new(move || prepare(order.get()));

    let new_options = move || {
        view! {
            {choice("Level", Level::ALL.map(|level| (level, level.title())), level)}
            {choice("Puzzles on the page", [(1, "1"), (2, "2"), (4, "4"), (6, "6")], count)}
        }
    };
    let deal_again = move || {
        view! { <IconButton icon=Icon::RESTART label="Other puzzles" on_click=move || prepare(order.get()) /> }
    };
    let status = move || match (batch.get(), order.get()) {
        (Batch::Making(made), Order::New { count, .. }) => Some(
            view! { <p class="message">{format!("Making puzzle {} of {count}…", made + 1)}</p> }
                .into_any(),
        ),
        (Batch::Failed(cause), _) => Some(view! { <p class="message bad">{cause}</p> }.into_any()),
        _ => None,
    };
    let pages = move || {
        let Batch::Ready(puzzles) = batch.get() else { return None };
        let solutions = with_solutions.get().then(|| sheet(&puzzles, Side::Solutions));
        Some((sheet(&puzzles, Side::Puzzles), solutions))
    };
    let is_new = move || source.get() == Source::New;
    view! {
        <Page title="Print" layout="print">
            <div class="card stack">
                {choice("What to print", [(Source::Current, "This puzzle"), (Source::New, "New puzzles")], source)}
                {move || is_new().then(new_options)}
                <label class="setting">
                    <b>"Solutions"</b>
                    <span class="soft">"On a page of their own."</span>
                    <input type="checkbox" bind:checked=with_solutions />
                </label>
                <div class="row">
                    <IconButton
                        icon=Icon::PRINT
                        label="Print"
                        class="button primary"
                        disabled=Signal::derive(move || !matches!(*batch.read(), Batch::Ready(_)))
                        on_click=|| _ = window().print()
                    />
                    {move || is_new().then(deal_again)}
                </div>
            </div>
            <div class="sheets"><div role="status">{status}</div>{pages}</div>
        </Page>
    }
}

async fn make(
    order: Order,
    engine: Engine,
    progress: impl Fn(usize),
) -> Result<Vec<Puzzle>, String> {
    let solved = async |givens, level| {
        let verdict: Verdict =
            engine.run(Solve(givens)).await.map_err(|error| error.to_string())?;
        Ok::<_, String>(Puzzle { givens, level, verdict })
    };
    match order {
        Order::Current(givens) => Ok(vec![solved(givens, None).await?]),
        Order::New { level, count } => {
            let mut puzzles = Vec::new();
            while puzzles.len() < count {
                progress(puzzles.len());
                let givens = engine
                    .run(Generate { level, seed: random_seed() })
                    .await
                    .map_err(|error| error.to_string())?
                    .map_err(|_| "No puzzle of that level turned up. Please try again.")?;
                puzzles.push(solved(givens, Some(level)).await?);
            }
            Ok(puzzles)
        }
    }
}
