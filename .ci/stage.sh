# shellcheck shell=bash
# stage NAME: says what a long script is about to do, and how long it has run.
stage() { echo "== $1, at $((SECONDS / 60)) min $((SECONDS % 60)) s"; }
