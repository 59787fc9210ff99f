# The solver's benchmarks, run by `./run bench solver`. docs/solver.md gives the method.

solver_usage="usage: ./run bench solver FILE...      puzzles/s: ours, then the sudoku crate's
  --plain FILE...                puzzles/s: ours, then the plain solver's
  --slowest FILE...              milliseconds of the slowest verdict under symmetries, and its grid
  --generate                     minimal puzzles/s: ours, then the sudoku crate's
  --hunt SECONDS SEED [FILE...]  climb towards slow grids, from nothing and from those in the files"

solver_target="$PWD/target/solver-bench"
solver_module="$solver_target/wasm/solver"

build_solver_bench() {
  cargo build --quiet --release --manifest-path bench/solver/Cargo.toml --target-dir "$solver_target" "$@"
}

# The same steps and flags as Trunk gives the engine's worker in index.html.
build_solver_wasm() {
  build_solver_bench --lib --target "$wasm_target"
  local built="$solver_target/$wasm_target/release/ninefold_solver_bench.wasm"
  [[ "$built" -nt "$solver_module.done" ]] || return 0
  wasm-bindgen --target web --no-typescript --out-dir "${solver_module%/*}" --out-name solver "$built"
  if has wasm-opt; then
    wasm-opt -O3 --enable-bulk-memory --enable-nontrapping-float-to-int --enable-simd \
      "${solver_module}_bg.wasm" --output "${solver_module}_bg.wasm"
  else
    echo "wasm-opt is missing, so the module differs from the one that ships" >&2
  fi
  touch "$solver_module.done"
}

# measure_solver MEASUREMENT LABEL FILE: a line for each platform.
measure_solver() {
  local figures
  figures=$("$solver_target/release/native" "$1" <"$3")
  printf '%s\tnative\t%s\n' "$2" "$figures"
  figures=$(node "$solver_script" "$solver_module" "$1" <"$3")
  printf '%s\twasm\t%s\n' "$2" "$figures"
}

solver_script="$PWD/bench/solver/wasm.js"
measurement=peer
if [[ "${1:-}" == --* ]]; then
  measurement="${1#--}"
  shift
fi
case "$measurement:$#" in
  peer:[1-9]* | plain:[1-9]* | slowest:[1-9]* | generate:0) build_solver_wasm >&2 ;;
  hunt:[2-9] | hunt:??) ;;
  *)
    echo "$solver_usage" >&2
    exit 2
    ;;
esac
build_solver_bench --bin native >&2

cd "$CALLER_DIR"
case "$measurement" in
  generate) measure_solver generate minimal /dev/null ;;
  hunt) cat /dev/null "${@:3}" | "$solver_target/release/native" hunt "$1" "$2" ;;
  *)
    for file; do
      [[ -f "$file" ]] || fail "no such file: $file"
      measure_solver "$measurement" "$file" "$file"
    done
    ;;
esac
