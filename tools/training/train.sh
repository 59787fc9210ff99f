#!/usr/bin/env bash
# train.sh PHOTOS: makes crates/scan/weights.bin anew. See README.md beside this file.
set -euo pipefail

photos="$(realpath "${1:?name the folder of photos}")"
cd "$(dirname "${BASH_SOURCE[0]}")"
root="$(realpath ../..)"
work="$root/target/training"
weights="$root/crates/scan/weights.bin"
mkdir -p "$work"
npm install --ignore-scripts --no-audit --no-fund --no-package-lock

python3 make_cells.py 1 130000 "$work/first.npz"
python3 train.py "$work/first.npz" --steps 4000 --checkpoint "$work/first.pt" --weights "$weights"

# The first network finds the boards in the photos, and which way up they are, for the second.
(cd "$root" && ./run build && ./run with node tools/training/straighten.js "$photos" "$work/boards")
python3 photo_cells.py "$photos" "$work/boards" "$work/photos.npz"
python3 make_cells.py 2 70000 "$work/second.npz"
python3 train.py "$work"/{first,second,photos}.npz --resume "$work/first.pt" --steps 4000 --rate 0.003 \
  --checkpoint "$work/second.pt" --weights "$weights"
