use ninefold_engine::{
    Level,
    daily::Daily,
    game::{Day, Tally, starter},
    link::Challenge,
};

const SUNDAY: Day = Day(20_814);
const MONDAY: Day = Day(20_815);

#[test]
fn a_day_offers_easy_to_hard_its_main_puzzle_and_another_kind() {
    let ids = |day| Daily::all(day).map(Daily::id).collect::<Vec<_>>();
    assert_eq!(
        ids(SUNDAY),
        [
            "daily-20814-easy",
            "daily-20814-medium",
            "daily-20814-hard",
            "daily-20814",
            "daily-20814-x"
        ]
    );
    assert_eq!(
        ids(MONDAY),
        ["daily-20815", "daily-20815-medium", "daily-20815-hard", "daily-20815-killer"]
    );
    assert_eq!(Daily::main(SUNDAY).seed(), SUNDAY.seed());
    assert_eq!(Daily::new(MONDAY, Level::Expert), None);
}

#[test]
fn an_id_names_its_puzzle_and_a_wrong_one_names_none() {
    for daily in Daily::all(SUNDAY).chain(Daily::all(MONDAY)) {
        assert_eq!(Daily::from_id(&daily.id()), Some(daily));
    }
    for id in [
        "",
        "daily-",
        "daily-20815-expert",
        "daily-20815-x",
        "daily-20814-easy-",
        "daily-4000000000",
        "20814",
    ] {
        assert_eq!(Daily::from_id(id), None, "{id}");
    }
}

#[test]
fn the_date_turns_at_local_midnight() {
    let midnight = u64::from(MONDAY.0) * 86_400_000;
    assert_eq!([Day::at(midnight - 1, 0), Day::at(midnight, 0)], [SUNDAY, MONDAY]);
    assert_eq!([Day::at(midnight, -1), Day::at(midnight - 345 * 60_000, 345)], [SUNDAY, MONDAY]);
    assert_eq!(Day::at(0, -720), Day(0));
}

#[test]
fn a_challenge_that_is_cut_short_never_names_another_day_or_a_better_time() {
    let tally = Tally { millis: 252_900, ..Tally::default() };
    for tally in [Some(tally), None] {
        let whole = Challenge::new(starter(1).into(), tally, Daily::new(SUNDAY, Level::Easy));
        let text = &whole.to_fragment();
        assert_eq!(whole.seconds, tally.map(|_| 252));
        assert_eq!(Challenge::from_fragment(text), Some(whole.clone()));
        assert_eq!(Challenge::from_fragment(&format!("{text}).")), Some(whole.clone()));
        for end in 83..text.len() {
            let cut = Challenge::from_fragment(&text[..end]).unwrap();
            assert!(cut.seconds.is_none() && [None, whole.daily].contains(&cut.daily), "{end}");
        }
    }
}
