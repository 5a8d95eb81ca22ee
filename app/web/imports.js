// The functions that src/system/browser and app/platform/browser import, in Emscripten's form for a library.
// Each passes on to Module.page, which app/web/page/program.ts provides. Under node there is none.

addToLibrary({
  page_file_written: (path) => Module["page"]?.fileWritten(UTF8ToString(path)) ?? true,
  page_file_removed: (path) => Module["page"]?.fileRemoved(UTF8ToString(path)),
  page_refresh_folder: (path) => Module["page"]?.refreshFolder(UTF8ToString(path)),
  page_lock: (path) => Module["page"]?.lock(UTF8ToString(path)) ?? true,
  page_unlock: (path) => Module["page"]?.unlock(UTF8ToString(path)),
  page_glyph_advance: (character, weight) => Module["page"]?.glyphAdvance(character, weight) ?? 1,
  page_draw_glyph: (character, weight, size, x, baseline, side, coverage) =>
    Module["page"]?.drawGlyph(
      character,
      weight,
      size,
      x,
      baseline,
      side,
      HEAPU8.subarray(coverage, coverage + side * side),
    ),
  page_ask__deps: ["$stringToNewUTF8"],
  page_ask: (service, argument) =>
    stringToNewUTF8(Module["page"]?.ask(UTF8ToString(service), UTF8ToString(argument)) ?? "null"),
});
