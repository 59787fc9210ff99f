use ninefold_engine::{
    game::starter,
    puzzle::{Cage, Geometry, Setup},
    text::{self, Cause, Reader, read, read_any},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::samples::{self, boxes, fill};

const SMALL: &str = r#"{"size":4,"grid":[[{"value":2,"given":true},{"value":1},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"diagonal+":true,"killercage":[{"cells":["R1C3","R2C3"],"value":"5"},{"cells":["R4C1","R4C2"]}]}"#;

fn entries(text: &str) -> Vec<String> {
    let show = |entry: Result<text::Imported, text::ReadError>| {
        entry.map_or_else(|error| error.to_string(), |puzzle| puzzle.to_string())
    };
    read_any(text).into_iter().map(show).collect()
}

#[track_caller]
fn assert_reads(text: &str, setup: &Setup) {
    assert_eq!(entries(text), [text::puzzle_line(setup)], "{text}");
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let found = read_any(text);
    assert!(matches!(&found[..], [Err(error)] if error.to_string().contains(words)), "{found:?}");
}

fn with_key(key: &str) -> String {
    SMALL.replace(r#""diagonal+""#, &format!(r#"{key},"diagonal+""#))
}

fn link(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

fn plain(size: usize, seed: u64) -> Setup {
    let rng = &mut samples::rng(seed);
    let keep = |digit| if rng.random_bool(0.45) { digit } else { 0 };
    Setup::new(boxes(size), fill(&boxes(size), seed).into_iter().map(keep).collect()).unwrap()
}

fn numbered(killer: &Geometry) -> String {
    let label = |cage: usize| killer.cages()[cage].sum().unwrap() * 256 + cage;
    let labels = (0..81).map(|cell| killer.cage_of(cell).map_or(0, label).to_string() + ":");
    format!("3x3::k:{}", labels.collect::<String>())
}

#[test]
fn every_puzzle_line_reads_back() {
    for (seed, size) in (0..36).zip(Geometry::SIZES[..5].iter().cycle()) {
        let (setup, solution) = samples::puzzle(*size, 0.3, seed);
        let line = text::puzzle_line(&setup);
        assert_reads(&line, &setup);
        assert_reads(&format!("{line}\tunique\t{}\r\n", text::board(&solution)), &setup);
    }
}

#[test]
fn json_is_found_however_it_is_wrapped() {
    let value: serde_json::Value = serde_json::from_str(SMALL).unwrap();
    let code = lz_str::compress_to_base64(SMALL);
    for text in [
        format!("{value:#}"),
        format!("Monday\n{:#}\n", serde_json::json!({ "puzzles": [value] })),
        format!("7,\"{}\",easy", SMALL.replace('"', "\"\"")),
        serde_json::json!({ "line": SMALL }).to_string(),
        with_key(r#""title":"It’s {“mine”","antiking":false,"arrow":[],"solution":[1,2]"#),
        format!("Try [{0}]({0}).", link(SMALL)),
        SMALL.replace(":4", ":4.0").replace(":2", ":2.0"),
        link(SMALL).replace('+', "%2B"),
        format!("https://sudokupad.app/fpuzzles{}", code.trim_end_matches('=')),
    ] {
        assert_eq!(entries(&text), [SMALL], "{text}");
    }
    let classic = starter(1).to_string();
    let mixed = format!("[{SMALL},\"{classic}\",{SMALL}]\n{classic}");
    assert_eq!(entries(&mixed), [SMALL, &classic, SMALL, &classic]);
}

#[test]
fn a_players_digits_can_be_left_out() {
    let puzzle = read_any(SMALL).remove(0).unwrap();
    assert_eq!(puzzle.entered(), [1]);
    assert_eq!(puzzle.without_entries().to_string(), SMALL.replace(r#"{"value":1}"#, "{}"));
}

#[test]
fn a_rule_that_is_lacking_is_refused_by_name() {
    for (key, name) in [
        (r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#, "thermometers"),
        (r#""antiknight":true,"negative":["xv"]"#, "anti-knight, negative"),
        (r#""zipperline":[{}]"#, "zipperline"),
        (r#""antiking":1"#, "anti-king"),
        (r#""metadata":{"title":"A","antiknight":"true"}"#, "anti-knight"),
        (r#""ruleset":"Cells a Knight's move apart differ.""#, "anti-knight"),
    ] {
        assert_refused(&with_key(key), name);
        assert_refused(&link(&with_key(key)), name);
    }
    assert_refused(&SMALL.replacen("{}", r#"{"givenPencilMarks":[1]}"#, 1), "pencil marks");
    let rows = vec![vec![0; 9]; 9];
    assert_refused(&format!(r#"{{"grid":{rows:?},"antiking":true}}"#), "anti-king");
}

#[test]
fn damage_is_named_and_spares_the_neighbours() {
    assert_refused(&SMALL.replace(r#""5""#, r#""9""#), "r1c3, r2c3 cannot add up to 9");
    assert_refused(&SMALL.replace(r#""5""#, r#""<5""#), "the sum of the cage at r1c3");
    assert_refused(&SMALL.replace("R4C2", "R5C2"), "no cell R5C2");
    assert_refused(&SMALL.replacen("{}", r#"{"region":0}"#, 1), "has 5 cells, 4 needed");
    assert_refused(&SMALL.replace(":4", ":5"), "not 5");
    assert_refused(&SMALL.replacen("{},", "", 1), "row 1 has 3 cells");
    assert_refused(&link(SMALL)[..90], "the link is damaged");
    for end in 20..SMALL.len() {
        let found = entries(&format!("{}\n{SMALL}", &SMALL[..end]));
        assert!(found.len() == 2 && found[0].starts_with("line 1: the") && found[1] == SMALL);
    }
}

#[test]
fn plain_boards_of_other_sizes_are_read_in_every_layout() {
    for (seed, size) in (0..40).zip([4, 6, 8, 12, 16].into_iter().cycle()) {
        let setup = plain(size, seed);
        let board = text::board(setup.digits());
        let symbols: Vec<_> = board.chars().map(String::from).collect();
        let numbers = |blank: &str| -> Vec<_> {
            let number = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
            setup.digits().iter().map(number).collect()
        };
        let rows = |cells: &[String], between| -> Vec<_> {
            cells.chunks(size).map(|row| row.join(between)).collect()
        };
        let spaced = rows(&symbols, " ");
        let bands: Vec<_> =
            spaced.chunks(boxes(size).box_shape().0).map(|it| it.join("\n")).collect();
        for text in [
            board.clone(),
            board.replace('.', "0"),
            rows(&symbols, "").join("\n"),
            format!("Puzzle 3\n{}", bands.join("\n\n")),
            bands.join("\n-----+-----\n"),
            rows(&symbols, ";").join("\n").replace('.', ""),
            rows(&numbers(""), ",").join("\r\n"),
            rows(&numbers(""), ",").join(",\n") + ",",
            rows(&symbols, "").join("\n").to_lowercase(),
            format!("| {} |", rows(&symbols, " | ").join(" |\n| ")),
            rows(&numbers("0"), " ").join("\n"),
            format!("[[{}]]", rows(&numbers("0"), ", ").join("],\n [")),
        ] {
            assert_reads(&text, &setup);
            assert_eq!(entries(&format!("{text}\n\n{text}")).len(), 2, "{text}");
        }
    }
}

#[test]
fn large_boards_may_run_from_zero_or_from_a() {
    let setup = plain(16, 1);
    for alphabet in [b".0123456789ABCDEF", b".ABCDEFGHIJKLMNOP"] {
        let symbols = setup.digits().iter().map(|&digit| char::from(alphabet[usize::from(digit)]));
        assert_reads(&symbols.collect::<String>(), &setup);
    }
    assert_refused(&text::board(setup.digits())[1..], "255 cells, 256 needed");
}

#[test]
fn a_large_grid_may_have_column_letters_and_names_a_short_row() {
    let setup = plain(16, 1);
    let board: Vec<_> = text::board(setup.digits()).chars().map(String::from).collect();
    let sheet: Vec<_> = board.chunks(16).map(|row| row.join(",")).collect();
    assert_reads(&format!("A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P\n{}", sheet.join("\n")), &setup);

    let board = text::board(plain(12, 1).digits());
    let mut rows: Vec<_> = (0..12).map(|row| &board[row * 12..][..12]).collect();
    rows[2] = ".A.B..C..1.";
    assert_refused(&rows.join("\n"), "row 3 has 11 cells, 12 needed");
}

#[test]
fn a_classic_cut_short_is_not_a_smaller_board() {
    for seed in 0..200 {
        for end in [16, 36, 64] {
            let stump = &starter(seed).to_string()[..end];
            assert!(end == 16 || read_any(stump)[0].is_err(), "{stump}");
            assert!(read_any(&format!("{}\n{stump}", starter(0)))[1].is_err(), "{stump}");
        }
    }
}

#[test]
fn a_jigsaw_has_its_regions_beside_its_givens() {
    let regions = "111222112223441333445533445666555666";
    let labels: Vec<_> = regions.bytes().map(usize::from).collect();
    let setup =
        Setup::new(boxes(6).with_regions(&labels).unwrap(), plain(6, 1).into_parts().1).unwrap();
    let givens = text::board(setup.digits());
    assert_reads(&format!("{givens} {regions}"), &setup);
    assert_reads(&format!("{},{givens}", regions.replace('1', "a")), &setup);
    assert_refused(&format!("{givens} {}", regions.replacen('1', "2", 1)), "7 cells, 6 needed");
    assert_refused(regions, "a jigsaw's regions");
}

#[test]
fn killer_codes_are_read() {
    let (killer, _) = samples::killer(9, 1);
    let code = numbered(killer.geometry());
    assert_reads(&code, &killer);
    assert_reads(&code.to_uppercase(), &killer);
    let with_diagonals = Setup::empty(killer.geometry().clone().with_diagonals());
    assert_reads(&format!("Code:{}", code.replace("::", ":d:")), &with_diagonals);
    assert_refused(&format!("{code}0:"), "82 cells, 81 needed");

    let arrows = format!("j<<<<<<<<v,0.v0000A^00H0000{}", ">>>>>>>>j".repeat(6));
    let mut cages = vec![Cage::new(0..9, Some(45)), Cage::new([9, 10, 18, 19], Some(10))];
    cages.push(Cage::new([12, 13, 22], Some(17)));
    cages.extend([11, 14, 15, 16, 17, 20, 21, 23, 24, 25, 26].map(|cell| Cage::new([cell], None)));
    cages.extend((3..9).map(|row| Cage::new(row * 9..row * 9 + 9, Some(45))));
    assert_reads(&arrows, &Setup::empty(boxes(9).with_cages(cages).unwrap()));
    assert_refused(&arrows.replacen('j', ">", 1), "r1c1 leads to no sum");
    assert_refused(&arrows[1..], "80 cells, 81 needed");
}

#[test]
fn solo_ids_are_read() {
    let givens = [vec![0, 2, 3], vec![0; 13]].concat();
    let with = |geometry| Setup::new(geometry, givens.clone()).unwrap();
    assert_reads("2x2:a2_3m", &with(boxes(4)));
    assert_reads("https://example.org/solo.html#2x2xdb:a2_3m", &with(boxes(4).with_diagonals()));
    let rows = || (0..4).map(|row| Cage::new(row * 4..row * 4 + 4, (row != 1).then_some(10)));
    let killer = boxes(4).with_cages(rows()).unwrap();
    assert_reads("2x2k:a2_3m,l____________,10g10c10c", &with(killer));
    let columns = boxes(4).with_regions(&[0, 1, 2, 3].repeat(4)).unwrap();
    assert_reads("4j:a2_3m,____________l", &with(columns));
    assert_refused("2x2:a2_3l", "15 cells, 16 needed");
    assert_refused("4j:a2_3m,___l", "walls do not fit");
    assert_refused("2x2k:a2_3m", "it has no cages");
}

#[test]
fn the_classic_calls_name_the_kind_that_they_refuse() {
    let refusal = |text: &str| read(text).remove(0).unwrap_err().to_string();
    assert!(refusal(SMALL).starts_with("line 1: this is a 4x4 killer X puzzle"));
    assert!(refusal(&numbered(samples::killer(9, 1).0.geometry())).contains("9x9 killer"));
    assert!(refusal(&text::board(plain(6, 1).digits())).contains("6x6 grid"));
    assert_eq!(read("3x3:5zzzb")[0].as_ref().unwrap().to_string(), format!("{:.<81}", 5));
}

#[test]
fn floods_are_refused() {
    let last = |text: &str| read_any(text).pop().unwrap().unwrap_err().cause;
    assert_eq!(last(&format!("{}\n{SMALL}", link(&" ".repeat(300_000)))), Cause::Oversize);
    assert_eq!(
        last(&format!("https://f-puzzles.com/?load={}", "N".repeat(20_000))),
        Cause::Oversize
    );
    assert_eq!(
        last(&with_key(&format!(r#""title":"{}""#, " ".repeat(1_000_000)))),
        Cause::Oversize
    );
    assert_eq!(last(&format!("{}\n", &link(SMALL)[..90]).repeat(30)), Cause::TooManyDamagedLinks);
    assert_eq!(last(&"2x2:zzzz ".repeat(1500)), Cause::MoreBroken(500));
    last(&r#"{"grid":[["#.repeat(20_000));
}

#[test]
fn mangled_text_never_panics_and_reads_the_same_in_parts() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(SMALL).unwrap());
    let texts = [
        SMALL.to_owned(),
        pretty,
        link(SMALL),
        numbered(samples::killer(9, 1).0.geometry()),
        "2x2k:a2_3m,l____________,10g10c10c".to_owned(),
        ">>>>>>>>j".repeat(9),
        "1..2\n.3..\n....\n4..1\n\n1..2.3......4..1 1112132233423444".to_owned(),
        "A,,12,3,,,B,,,,1,\n".repeat(12),
    ];
    let rng = &mut samples::rng(1);
    for text in texts.iter().cycle().take(6000) {
        let mut bytes = text.clone().into_bytes();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..bytes.len());
            let noise =
                b"{}[]\",:\\\n 0149xzA<^_\xe9\0".sample(rng, 2).copied().collect::<Vec<_>>();
            bytes.splice(at..=at, noise[..rng.random_range(0..3)].to_vec());
        }
        let [whole, parts] = [usize::MAX, 7].map(|part| {
            let mut reader = Reader::default();
            bytes.chunks(part).for_each(|part| reader.feed(part));
            reader.finish();
            reader.drain_any().collect::<Vec<_>>()
        });
        assert!(!whole.is_empty() && whole == parts);
    }
}
