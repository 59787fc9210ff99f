# ./run bench mistypes [FILE]: how the diagnosis ranks the true correction of one mistyped given,
# on the puzzles in FILE or else on 1,000 generated ones. docs/import.md gives the method.

cargo build --quiet --release --package ninefold --package ninefold-engine --bins --example mistypes
if (($# > 0)); then
  (cd "$CALLER_DIR" && cat -- "$1")
else
  for level in easy medium hard expert master; do
    target/release/ninefold generate --level "$level" --count 200 --seed 1
  done
fi | target/release/examples/mistypes
