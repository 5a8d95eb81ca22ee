#include "platform/imgui_versions.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

namespace plumb {
namespace {

/// The keys that text fields and menus use. The program's own shortcuts do not go through ImGui.
constexpr std::array<std::pair<Key, ImGuiKey>, 21> kKeys{{
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Insert, ImGuiKey_Insert},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Space, ImGuiKey_Space},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
}};

ImTextureID texture_id(Mask mask) {
  // A pointer or a 64-bit number, by version. With std::bit_cast, clang-tidy 19 crashes on comparing two.
  const auto number = static_cast<std::uintptr_t>(mask) + 1;
  ImTextureID id{};
  std::memcpy(static_cast<void*>(&id), &number, sizeof number);
  return id;
}

const char* (*get_clipboard)() = nullptr;
void (*set_clipboard)(const char*) = nullptr;

}  // namespace

#if IMGUI_VERSION_NUM < 18700

void imgui_map_keys() {
  for (std::size_t i = 0; i < kKeys.size(); ++i) ImGui::GetIO().KeyMap[kKeys[i].second] = static_cast<int>(i);
}

void imgui_key(Key key, bool down) {
  for (std::size_t i = 0; i < kKeys.size(); ++i) {
    if (kKeys[i].first == key) ImGui::GetIO().KeysDown[i] = down;
  }
}

void imgui_modifiers(Modifiers held) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = held.ctrl;
  io.KeyShift = held.shift;
}

void imgui_mouse(ImVec2 position, std::span<const bool, 3> buttons, ImVec2 wheel) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = position;
  for (std::size_t i = 0; i < buttons.size(); ++i) io.MouseDown[i] = buttons[i];
  io.MouseWheelH = wheel.x;
  io.MouseWheel = wheel.y;
}

bool imgui_enter_pressed() { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter)); }

ImVec2 imgui_caret() { return ImGui::GetCurrentContext()->PlatformImePos; }

#else

ImVec2 imgui_caret() { return ImGui::GetCurrentContext()->PlatformImeData.InputPos; }

bool imgui_enter_pressed() { return ImGui::IsKeyPressed(ImGuiKey_Enter); }

// Events arrive already spaced one change to a frame.
void imgui_map_keys() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }

void imgui_key(Key key, bool down) {
  for (const auto& [code, name] : kKeys) {
    if (code == key) ImGui::GetIO().AddKeyEvent(name, down);
  }
}

void imgui_modifiers(Modifiers held) {
#if IMGUI_VERSION_NUM < 18823
  constexpr ImGuiKey ImGuiMod_Ctrl = ImGuiKey_ModCtrl;
  constexpr ImGuiKey ImGuiMod_Shift = ImGuiKey_ModShift;
#endif
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, held.ctrl);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, held.shift);
}

void imgui_mouse(ImVec2 position, std::span<const bool, 3> buttons, ImVec2 wheel) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(position.x, position.y);
  for (std::size_t i = 0; i < buttons.size(); ++i) io.AddMouseButtonEvent(static_cast<int>(i), buttons[i]);
  io.AddMouseWheelEvent(wheel.x, wheel.y);
}

#endif

bool imgui_has_field() {
  return ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
}

void imgui_use_clipboard(const char* (*get)(), void (*set)(const char*)) {
  get_clipboard = get;
  set_clipboard = set;
#if IMGUI_VERSION_NUM < 19110
  ImGui::GetIO().GetClipboardTextFn = [](void*) { return get_clipboard(); };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { set_clipboard(text); };
#else
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return get_clipboard(); };
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    set_clipboard(text);
  };
#endif
}

void imgui_field_was_rewritten() {
#if IMGUI_VERSION_NUM < 18900
  auto& edits = GImGui->InputTextState.Stb.undostate;
  edits.undo_point = 0;
  edits.undo_char_point = 0;
  edits.redo_point = STB_TEXTEDIT_UNDOSTATECOUNT;
  edits.redo_char_point = STB_TEXTEDIT_UNDOCHARCOUNT;
#endif
}

void imgui_before_field(const char* id) {
  const ImGuiID field = ImGui::GetID(id);
  if (GImGui->InputTextState.ID == field && ImGui::GetActiveID() != field) imgui_field_was_rewritten();
}

#if IMGUI_VERSION_NUM < 19200

void imgui_add_glyphs(std::span<const FieldGlyph> glyphs) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Build();  // For the ascent.
  ImFont* font = atlas.Fonts[0];
  std::vector<int> places;
  for (const FieldGlyph& glyph : glyphs)
    places.push_back(atlas.AddCustomRectFontGlyph(font, glyph.character, glyph.width, glyph.height,
                                                  glyph.advance,
                                                  {glyph.corner.x, glyph.corner.y + font->Ascent}));
  atlas.ClearTexData();
  unsigned char* pixels = nullptr;
  int width = 0;
  atlas.GetTexDataAsAlpha8(&pixels, &width, nullptr);
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(places[i]);
    const std::ptrdiff_t rows = place.Height;
    for (std::ptrdiff_t y = 0; y < rows; ++y)
      std::copy_n(glyphs[i].coverage.begin() + y * place.Width, place.Width,
                  pixels + (place.Y + y) * width + place.X);
  }
}

#else

void imgui_add_glyphs(std::span<const FieldGlyph> glyphs) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* pixels = nullptr;
  atlas.GetTexDataAsAlpha8(&pixels, nullptr, nullptr);  // For the format, and the ascent.
  ImFont* font = atlas.Fonts[0];
  ImFontBaked& baked = *font->GetFontBaked(font->LegacySize);
  for (const FieldGlyph& glyph : glyphs) {
    const ImFontAtlasRectId id =
        atlas.AddCustomRectFontGlyph(font, glyph.character, glyph.width, glyph.height, glyph.advance,
                                     {glyph.corner.x, glyph.corner.y + baked.Ascent});
    ImFontAtlasRect place;
    if (!atlas.GetCustomRect(id, &place)) continue;
    baked.FindGlyph(glyph.character)->Colored = 0;
    for (int y = 0; y < place.h; ++y)
      std::copy_n(glyph.coverage.begin() + std::ptrdiff_t{y} * place.w, place.w,
                  static_cast<unsigned char*>(atlas.TexData->GetPixelsAt(place.x, place.y + y)));
  }
}

#endif

void imgui_name_font_texture() { ImGui::GetIO().Fonts->SetTexID(texture_id(Mask::Interface)); }

#if IMGUI_VERSION_NUM < 19200
void imgui_push_texture(ImDrawList& list, Mask mask) { list.PushTextureID(texture_id(mask)); }
void imgui_pop_texture(ImDrawList& list) { list.PopTextureID(); }
#else
void imgui_push_texture(ImDrawList& list, Mask mask) { list.PushTexture(texture_id(mask)); }
void imgui_pop_texture(ImDrawList& list) { list.PopTexture(); }
#endif

Mask imgui_mask_of(const ImDrawCmd& command) {
  if (command.GetTexID() == texture_id(Mask::Chart)) return Mask::Chart;
  return command.GetTexID() == texture_id(Mask::Glyphs) ? Mask::Glyphs : Mask::Interface;
}

}  // namespace plumb
