//! No text may make the reader panic, leave it without an answer, or read differently in parts.
#![no_main]

use ninefold_engine::text::{self, Reader};

fn entries(bytes: &[u8], part: usize) -> Vec<Result<String, String>> {
    let mut reader = Reader::default();
    bytes.chunks(part).for_each(|part| reader.feed(part));
    reader.finish();
    let entries = reader.drain();
    entries.map(|entry| entry.map(|it| text::rows(&it)).map_err(|it| it.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = entries(bytes, usize::MAX);
    assert!(!whole.is_empty());
    assert_eq!(whole, entries(bytes, bytes.len() % 13 + 1));
    for rows in whole.iter().flatten() {
        assert_eq!(entries(rows.as_bytes(), usize::MAX), [Ok(rows.clone())]);
    }
});
