# ./run bench fuzz [SECONDS [FOLDER...]]: fuzzes the puzzle reader with libFuzzer, starting from the
# files in the folders. Needs a C++ compiler. What it finds goes to target/fuzz.

fuzz_folder="$PWD/target/fuzz"
fuzz_host=$(rustc --print host-tuple)
mkdir -p "$fuzz_folder/corpus"
# The coverage flags of cargo-fuzz. The reader has no unsafe code, so no sanitizer, and no nightly.
RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
  -Cllvm-args=-sanitizer-coverage-trace-compares" \
  cargo build --quiet --release --manifest-path bench/fuzz/Cargo.toml --target "$fuzz_host" --target-dir "$fuzz_folder"
cd "$CALLER_DIR"
"$fuzz_folder/$fuzz_host/release/ninefold-fuzz" -max_total_time="${1:-60}" -max_len=2048 -timeout=5 \
  -print_final_stats=1 -artifact_prefix="$fuzz_folder/" "$fuzz_folder/corpus" "${@:2}"
