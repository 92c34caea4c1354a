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
  cp "$parts/__wasm_split.js" "$page/split.js"
  sed 's|from "./__wasm_split.js"|from "./split.js"|' "$parts/minesweeper.js" >"$page/minesweeper.js"
  sed 's|</head>|<link rel="modulepreload" href="./split.js">&|' "$page/index.html" >"$parts/index.html"
  mv "$parts/index.html" "$page"
  wasm_opt_is_recent || return 0
  # The first options in the page are those of its own program.
  read -ra options < <(sed -n 's/.*data-wasm-opt-params="\([^"]*\)".*/\1/p' index.html)
  # A second pass saves nearly a kilobyte of the first download, and further ones next to nothing.
  for part in "$page"/{minesweeper_bg,split_later}.wasm; do
    wasm-opt -Oz -Oz "${options[@]}" --strip-producers --strip-target-features "$part" -o "$part"
  done
}
