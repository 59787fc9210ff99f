# ./run bench dealing [COUNT]: dealing against Simon Tatham's Solo, and then the milliseconds that
# COUNT deals of each kind, size and level take. docs/hints.md gives the method.

solo=$(PATH="$PATH:/usr/games" command -v sgt-solo) || fail "this needs sgt-solo, from Debian's sgt-puzzles"
cargo build --quiet --release --package ninefold --package ninefold-engine --bins --example logic
puzzles=100

# Processor time, so that other work on the machine does not count.
milliseconds_each() {
  local TIMEFORMAT='%U %S' times
  times=$({ time "$@" >/dev/null; } 2>&1) || fail "$* failed: $times"
  awk -v count="$puzzles" '{ printf "%.1f", ($1 + $2) * 1000 / count }' <<<"$times"
}

printf 'hard\tSolo\tour ms\tits ms\tratio\n'
for match in "killer 9 3x3kda" "jigsaw 9 9jda" "x 9 3x3xda" "classic 12 3x4da" "classic 16 4x4di"; do
  read -r kind size parameters <<<"$match"
  ours=$(milliseconds_each target/release/ninefold generate --level hard --kind "$kind" \
    --size "$size" --count "$puzzles" --seed 1 --threads 1)
  theirs=$(milliseconds_each "$solo" --generate "$puzzles" "$parameters#1")
  ratio=$(awk "BEGIN { printf \"%.1f\", $theirs / $ours }")
  printf '%s\t%s\t%s\t%s\t%s\n' "$kind ${size}x$size" "$parameters" "$ours" "$theirs" "$ratio"
done
echo
target/release/examples/logic deals "${1:-300}"
