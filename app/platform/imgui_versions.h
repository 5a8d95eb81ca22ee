#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <vector>

#include "platform/event.h"
#include "render/renderer.h"

// Everything that differs between Dear ImGui 1.86 and 1.92.

namespace plumb {

/// Once, after the context is made.
void imgui_map_keys();
void imgui_key(Key key, bool down);
void imgui_modifiers(Modifiers held);
bool imgui_enter_pressed();
/// Whether a text field has the keyboard, and if so, the top of its caret.
bool imgui_has_field();
ImVec2 imgui_caret();
/// Call them before a text field, and after its callback has changed its text. An old ImGui would go on to
/// undo edits of the text that was there before, and write outside its buffer.
void imgui_before_field(const char* id);
void imgui_field_was_rewritten();
void imgui_mouse(ImVec2 position, std::span<const bool, 3> buttons, ImVec2 wheel);
void imgui_use_clipboard(const char* (*get)(), void (*set)(const char*));

struct FieldGlyph {
  ImWchar character = 0;
  int width = 0;
  int height = 0;
  ImVec2 corner;  ///< From the pen, on the baseline.
  float advance = 0;
  std::vector<std::uint8_t> coverage;
};
/// Adds them to ImGui's font, after all its files have been added.
void imgui_add_glyphs(std::span<const FieldGlyph> glyphs);

/// Tells ImGui that its font is in the interface mask.
void imgui_name_font_texture();
void imgui_push_texture(ImDrawList& list, Mask mask);
void imgui_pop_texture(ImDrawList& list);
Mask imgui_mask_of(const ImDrawCmd& command);

}  // namespace plumb
