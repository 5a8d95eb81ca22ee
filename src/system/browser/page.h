#pragma once

#include <cstdint>

// What the page round the program does for this layer. app/web/imports.js passes each on, and under node,
// where there is no page, they do nothing.

extern "C" {

/// The page keeps a copy of one in the store, and hands any other to the user. False if there is no room.
bool page_file_written(const char* path);
void page_file_removed(const char* path);
/// Brings the folder up to date with what other tabs have stored.
void page_refresh_folder(const char* path);
/// False if another tab has it.
bool page_lock(const char* path);
void page_unlock(const char* path);

/// In ems.
float page_glyph_advance(char32_t character, int weight);
/// Draws into a square, whose pen is at (x, baseline).
void page_draw_glyph(char32_t character, int weight, float size, float x, int baseline, int side,
                     std::uint8_t* coverage);
}
