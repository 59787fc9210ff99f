# The solver's benchmarks on the other kinds, run by `./run bench kinds`. docs/solver.md gives the method.

kinds_usage="usage: ./run bench kinds [FILE...]   puzzles, total ms, slowest ms; by default of \$NINEFOLD_DATA/kinds
  --awkward                          size, family, inputs, undecided, median ms, slowest ms
  --slips                            size, kind, puzzles, correction offered, first, in the first three, median ms, slowest ms"

# shellcheck source=bench/solver/build.sh
source bench/solver/build.sh

if (($# == 0)) && [[ -n "${NINEFOLD_DATA:-}" ]]; then
  set -- "$NINEFOLD_DATA"/kinds/{ordinary,hard}.tsv
fi
case "$#:${1:-}" in
  1:--awkward | 1:--slips | [1-9]*:[!-]*) ;;
  *)
    echo "$kinds_usage" >&2
    exit 2
    ;;
esac
build_solver_wasm >&2
build_solver_bench --bin native >&2

cd "$CALLER_DIR"
if [[ "$1" == --* ]]; then
  measure_solver "${1#--}" "${1#--}" /dev/null
else
  for file; do
    [[ -f "$file" ]] || fail "no such file: $file"
    measure_solver kinds "$file" "$file"
  done
fi
