use crate::{daily::Daily, game::Tally, grid::Grid};

/// A puzzle as the fragment of an address, perhaps with a friend's time:
/// `p=GIVENS&as=daily-20814&beat=252s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    pub givens: Grid,
    /// The time to beat, in whole seconds.
    pub seconds: Option<u32>,
    /// Which daily puzzle it is, so that winning it keeps the friend's streak too.
    pub daily: Option<Daily>,
}

impl Challenge {
    /// With a tally, its time is the one to beat.
    pub fn new(givens: Grid, tally: Option<Tally>, daily: Option<Daily>) -> Self {
        let seconds = tally.and_then(|tally| (tally.millis / 1000).try_into().ok());
        Self { givens, seconds, daily }
    }

    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let daily = self.daily.map(|daily| ["&as=", &daily.id()].concat());
        // The unit closes the number, so that a link that is cut short shows no better time.
        let time = self.seconds.map(|seconds| format!("&beat={seconds}s"));
        let ending = time.or_else(|| daily.is_some().then(|| "&beat=none".to_owned()));
        ["p=", &self.givens.to_line('0'), &daily.unwrap_or_default(), &ending.unwrap_or_default()]
            .concat()
    }

    /// Reads what follows `p=`. Only the givens must be whole: the rest is left out if it is not.
    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('&');
        let givens = fields.next()?.parse().ok()?;
        let seconds = fields.clone().find_map(|field| {
            let (number, _) = field.strip_prefix("beat=")?.split_once('s')?;
            number.parse().ok()
        });
        // An id that is cut short names another day, so it counts only with a field after it.
        let daily = fields.rev().skip(1).find_map(|it| Daily::from_id(it.strip_prefix("as=")?));
        Some(Self { givens, seconds, daily })
    }
}
