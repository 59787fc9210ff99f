# ./run bench scan [PHOTOS]: the scanner's accuracy on held-out photos and on rendered app screens,
# then its speed beside Tesseract called once per cell. PHOTOS defaults to $NINEFOLD_DATA/photos.

photos="$(cd "$CALLER_DIR" && realpath "${1:-${NINEFOLD_DATA:?name the folder of photos, or set NINEFOLD_DATA}/photos}")"
[[ -f "$photos/labels.tsv" ]] || fail "$photos has no labels.tsv"
need_chromium >&2
need_site >&2

screens=target/scan-screens
# The scanner was tuned on seeds below 1000.
node bench/scan/render.js "$screens" 1000 60
node bench/scan/accuracy.js "$photos" "$screens"
node bench/scan/speed.js "$photos"
