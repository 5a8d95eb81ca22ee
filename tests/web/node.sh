# shellcheck shell=bash
# Sourced from the checkout's root.

# shellcheck source=third_party/cross/emscripten.sh
source third_party/cross/emscripten.sh

install_node_modules() {
  command -v npm >/dev/null || use_emscripten # It comes with Node.js.
  if ! cmp -s package-lock.json node_modules/installed-lock.json; then
    npm ci >&2
    cp package-lock.json node_modules/installed-lock.json
  fi
}
