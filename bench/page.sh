# How quickly the page loads, answers keys, hints and deals. With a file of puzzles, one at the start of each line or
# column, it also times every hint on a sample of them. ROWS picks some of size, load, past, keys, tasks, deal, kinds
# and hints, as in `ROWS=size,keys ./run bench page`.
need_chromium >&2
need_site >&2
node bench/page/main.js "$@"
