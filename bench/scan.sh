# ./run bench scan [PHOTOS]: the scanner's accuracy on held-out photos and on rendered ones,
# then its speed beside Tesseract called once per cell. PHOTOS defaults to $NINEFOLD_DATA/photos.

photos="$(cd "$CALLER_DIR" && realpath "${1:-${NINEFOLD_DATA:?name the folder of photos, or set NINEFOLD_DATA}/photos}")"
[[ -f "$photos/labels.tsv" ]] || fail "$photos has no labels.tsv"
need_chromium >&2
need_site >&2

rendered=target/scan-rendered
# The scanner was tuned on seeds below 1000.
for kind in screen newspaper; do
  node bench/scan/render.js $kind $rendered/$kind 1000 200
done
node bench/scan/accuracy.js "$photos" $rendered/screen $rendered/newspaper
node bench/scan/speed.js "$photos"
