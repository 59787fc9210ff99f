//! The screen's state, and everything that changes it.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    platform::{engine::Engine, store::BrowserStore},
    selection::Selection,
};
use ninefold_engine::grid::{Cell, Grid};
use web_sys::File;

use super::{
    draft::{self, Draft, Stroke},
    examination::Examination,
    reading::{self, Entry, Refusal},
};

/// A text field with more than this in it makes the page sluggish.
const LONGEST_FIELD: usize = 50_000;
const UNDO_STEPS: usize = 200;

/// Whether the board shows what was last given as text.
#[derive(Clone, PartialEq, Eq)]
pub enum Intake {
    Settled,
    Reading,
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub draft: RwSignal<Draft>,
    pub grid: Memo<Grid>,
    pub selection: RwSignal<Selection>,
    pub intake: RwSignal<Intake>,
    /// Empty unless the last text held several puzzles.
    pub collection: RwSignal<Vec<Entry>>,
    pub examination: Examination,
    pub shows_solution: RwSignal<bool>,
    history: RwSignal<Vec<(Draft, Selection)>>,
    reader: Engine,
    /// Counts readings, so that an old one's result is dropped.
    turn: StoredValue<u32>,
}

impl Editor {
    pub fn new() -> Self {
        let draft = RwSignal::new(Draft::load(&BrowserStore));
        let editor = Self {
            draft,
            grid: Memo::new(move |_| draft.read().grid),
            selection: RwSignal::new(draft::resumed(&draft.read_untracked().grid)),
            intake: RwSignal::new(Intake::Settled),
            collection: RwSignal::default(),
            examination: Examination::new(),
            shows_solution: RwSignal::new(false),
            history: RwSignal::default(),
            reader: Engine::default(),
            turn: StoredValue::new(0),
        };
        editor.examination.start(draft.read_untracked().grid);
        editor.read_field();
        editor
    }

    pub fn press(self, stroke: Stroke) {
        let (grid, selection) =
            stroke.apply(self.grid.get_untracked(), self.selection.get_untracked());
        if grid != self.grid.get_untracked() {
            self.set_grid(grid);
        }
        self.selection.set(selection);
    }

    pub fn set_grid(self, grid: Grid) {
        self.remember();
        self.start_turn();
        self.show(Draft::of(grid));
    }

    /// Starts afresh with this grid.
    pub fn replace(self, grid: Grid) {
        self.set_grid(grid);
        self.collection.set(Vec::new());
        self.selection.set(Selection::only(Cell::FIRST));
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().is_empty()
    }

    pub fn undo(self) {
        let Some((draft, selection)) = self.history.write().pop() else { return };
        self.start_turn();
        self.show(draft);
        self.selection.set(selection);
        self.read_field();
    }

    /// Follows a change in the text field. The board stays until the text makes sense.
    pub fn edit_text(self, text: String) {
        if self.draft.read_untracked().text.is_none() {
            self.remember();
        }
        self.show(Draft { grid: self.grid.get_untracked(), text: Some(text) });
        self.read_field();
    }

    pub fn open_text(self, text: String) {
        self.replace(Grid::EMPTY);
        self.read(async { Ok(text) });
    }

    pub fn open_file(self, file: File) {
        self.replace(Grid::EMPTY);
        self.read(async move { reading::text_of(&file).await });
    }

    pub fn cancel_reading(self) {
        self.set_grid(self.grid.get_untracked());
    }

    /// Begins every change that the player makes. The end of a reading is not one, so Solve,
    /// pressed while a text is being read, holds for the puzzle in it.
    fn start_turn(self) {
        self.turn.update_value(|turn| *turn += 1);
        self.shows_solution.set(false);
        self.intake.set(Intake::Settled);
    }

    fn read_field(self) {
        match self.draft.get_untracked().text {
            Some(text) if text.is_empty() => {
                self.start_turn();
                self.collection.set(Vec::new());
                self.show(Draft::default());
            }
            Some(text) => self.read(async { Ok(text) }),
            None => {}
        }
    }

    fn read(self, source: impl Future<Output = Result<String, Refusal>> + 'static) {
        self.start_turn();
        self.intake.set(Intake::Reading);
        let turn = self.turn.get_value();
        let is_wanted = move || self.turn.try_get_value() == Some(turn);
        spawn_local(async move {
            let mut kept = None;
            let entries = async {
                let text = source.await?;
                kept = (text.len() <= LONGEST_FIELD && !text.contains('\0')).then(|| text.clone());
                reading::entries(self.reader, &text, is_wanted).await
            };
            let entries = entries.await.unwrap_or_else(|refusal| vec![Err(refusal.to_string())]);
            if is_wanted() {
                self.adopt(entries, kept);
            }
        });
    }

    fn adopt(self, mut entries: Vec<Entry>, text: Option<String>) {
        let first = entries.iter().flatten().next().copied();
        self.intake.set(match (first, entries.first()) {
            (None, Some(Err(message))) => Intake::Failed(message.clone()),
            _ => Intake::Settled,
        });
        // Text that came whole and read well gives way to the plain form; other text stays to be edited.
        let before = self.draft.get_untracked();
        let is_flawed = entries.iter().any(Result::is_err);
        let text = before.text.or(text.filter(|_| is_flawed));
        self.show(Draft { grid: first.unwrap_or(before.grid), text });
        if entries.len() == 1 || first.is_none() {
            entries.clear();
        }
        self.collection.set(entries);
    }

    fn remember(self) {
        let step = (self.draft.get_untracked(), self.selection.get_untracked());
        let mut history = self.history.write();
        if history.last().is_none_or(|(last, _)| *last != step.0) {
            history.push(step);
        }
        if history.len() > UNDO_STEPS {
            history.remove(0);
        }
    }

    fn show(self, draft: Draft) {
        if draft.grid != self.grid.get_untracked() {
            self.examination.start(draft.grid);
        }
        draft.save(&BrowserStore);
        self.draft.set(draft);
    }
}
