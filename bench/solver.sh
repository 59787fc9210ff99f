# The solver's benchmarks, run by `./run bench solver`. docs/solver.md gives the method.

solver_usage="usage: ./run bench solver FILE...      puzzles/s: ours, then the sudoku crate's
  --plain FILE...                puzzles/s: ours, then the plain solver's
  --slowest FILE...              milliseconds of the slowest verdict under symmetries, and its grid
  --generate                     minimal puzzles/s: ours, then the sudoku crate's
  --hunt SECONDS SEED [FILE...]  climb towards slow grids, from nothing and from those in the files"

# shellcheck source=bench/solver/build.sh
source bench/solver/build.sh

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
