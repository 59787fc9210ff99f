# Building and running this package on both platforms, for ../solver.sh and ../kinds.sh.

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

# measure_solver MEASUREMENT LABEL FILE: the figures of each platform.
measure_solver() {
  local figures line
  figures=$("$solver_target/release/native" "$1" <"$3")
  while read -r line; do printf '%s\tnative\t%s\n' "$2" "$line"; done <<<"$figures"
  figures=$(node "$solver_script" "$solver_module" "$1" <"$3")
  while read -r line; do printf '%s\twasm\t%s\n' "$2" "$line"; done <<<"$figures"
}

solver_script="$PWD/bench/solver/wasm.js"
