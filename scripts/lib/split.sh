# shellcheck shell=bash
# Splits the page's WebAssembly into the part that plays a board and the later part. docs/architecture.md says how.

# split_page FOLDER: puts the two parts in the place of the whole that Trunk wrote there.
split_page() {
  local page=$1 parts=$TARGET/split options
  rm -rf "$parts"
  mkdir -p "$parts"
  wasm-split-cli "$TARGET/$WASM/web/minesweeper.wasm" "$parts" --out-name minesweeper >/dev/null
  wasm-bindgen --target web --keep-lld-exports --no-typescript --out-dir "$parts" "$parts/minesweeper.wasm"
  cp "$parts"/{minesweeper_bg,split_later}.wasm "$page"
  # GitHub Pages leaves out a file whose name starts with an underscore.
  # The loader takes only one media type, which not every host gives, so the reply is labelled anew.
  local relabelled='new Response((await src).body, { headers: { "content-type": "application/wasm" } })'
  sed "s|instantiateStreaming(src,|instantiateStreaming($relabelled,|" "$parts/__wasm_split.js" >"$page/split.js"
  sed 's|from "./__wasm_split.js"|from "./split.js"|' "$parts/minesweeper.js" >"$page/minesweeper.js"
  sed 's|</head>|<link rel="modulepreload" href="./split.js">&|' "$page/index.html" >"$parts/index.html"
  mv "$parts/index.html" "$page"
  wasm_opt_is_recent || return 0
  # The first options in the page are those of its own program.
  read -ra options < <(sed -n 's/.*data-wasm-opt-params="\([^"]*\)".*/\1/p' index.html)
  for part in "$page"/{minesweeper_bg,split_later}.wasm; do
    shrink_part "$part" "${options[@]}"
  done
}

# shrink_part FILE OPTION...: optimises one part in place.
shrink_part() {
  local part=$1
  shift
  # The splitter gives several data segments one name, and older versions of wasm-opt abort when they pack those.
  # So the packing waits for a run of its own, which reads a file with no names in it.
  # A second -Oz saves nearly a kilobyte of the first download, and further ones next to nothing.
  wasm-opt -Oz -Oz "$@" --skip-pass=memory-packing "$part" -o "$part"
  wasm-opt --optimize-level=2 --shrink-level=2 --memory-packing --zero-filled-memory \
    --strip-producers --strip-target-features "$part" -o "$part"
}
