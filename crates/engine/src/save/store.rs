/// Text by key, such as the browser's local storage. Other tabs may write to it at any time.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    fn holds(&self, key: &str, text: &str) -> bool {
        self.get(key).is_some_and(|stored| stored == text)
    }
}

/// The store is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser's storage is full or blocked")]
pub struct StoreError;

/// A kind of stored item. Each item has its own key, so that damage to one spares the rest and two
/// tabs never rewrite a list that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Games,
    Records,
    Settings,
}

impl Shelf {
    const fn prefix(self) -> &'static str {
        match self {
            Self::Games => "ninefold.game.",
            Self::Records => "ninefold.record.",
            Self::Settings => "ninefold.setting.",
        }
    }

    pub fn key(self, name: &str) -> String {
        [self.prefix(), name].concat()
    }

    /// The name and text of everything on this shelf.
    pub fn items(self, store: &impl Store) -> impl Iterator<Item = (String, String)> {
        store.keys().into_iter().filter_map(move |key| {
            Some((key.strip_prefix(self.prefix())?.to_owned(), store.get(&key)?))
        })
    }
}
