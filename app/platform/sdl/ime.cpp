#include "platform/ime.h"

#include <SDL.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "platform/sdl/ime_events.h"
#include "system/input_method.h"
#include "text/utf8.h"

namespace plumb {
namespace {

struct State {
  Composition composition;
  SDL_Rect place{};
  bool has_composed = false;
  /// SDL passes on a key that the input method is slow to answer, as on loading its dictionary. The input
  /// method still acts on it, so its letter must not reach the field.
  bool expects_stray_letter = false;
};

State& state() {
  static State held;
  return held;
}

constexpr unsigned kLevelShifts = KMOD_SHIFT | KMOD_RALT | KMOD_MODE;

/// What a shifted sign is can be told only from its text. On top of SDL 3, a key has text only if text input
/// was on before its press.
bool awaits_sign(unsigned modifiers) { return (modifiers & kLevelShifts) != 0 && !state().has_composed; }

/// SDL reads events in batches, so what is typed straight after the key or click that opens a field arrives
/// before the field exists. Text input must be on by then, or those letters would be lost.
int anticipate_field(void* /*unused*/, SDL_Event* event) {
  bool may_open = event->type == SDL_MOUSEBUTTONDOWN;
  if (event->type == SDL_KEYDOWN && event->key.repeat == 0) {
    const SDL_Keysym& key = event->key.keysym;
    const SDL_Keycode first = (key.mod & kLevelShifts) != 0 ? SDLK_a : SDLK_SPACE;
    const bool is_letter = key.sym >= first && key.sym <= SDLK_z && (key.mod & KMOD_CTRL) == 0;
    const bool is_modifier = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI;
    // A run of shortcuts is likelier than a name, and an input method that is in use would take them.
    may_open = is_modifier ? awaits_sign(key.mod) : !is_letter || !state().has_composed;
  }
  if (may_open && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
  return 0;
}

void compose(const char* text, Sint32 start, Sint32 length) {
  state().composition = {valid_utf8(text), static_cast<std::size_t>(std::max(start, 0)),
                         static_cast<std::size_t>(std::max(length, 0))};
  if (start < 0) state().composition.start = character_count(text);
  state().has_composed = state().has_composed || *text != '\0';
}

}  // namespace

const Composition& composition() { return state().composition; }

void start_ime() {
  state() = {};
  // Or a composition is cut at 31 bytes, which is ten kana.
  SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
  let_input_method_show_candidates();
  SDL_AddEventWatch(anticipate_field, nullptr);
}

bool ime_takes(const SDL_Event& event) {
  const bool may_be_stray = std::exchange(state().expects_stray_letter, false);
  switch (event.type) {
    case SDL_TEXTEDITING: compose(event.edit.text, event.edit.start, event.edit.length); return true;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
      compose(event.editExt.text, event.editExt.start, event.editExt.length);
      SDL_free(event.editExt.text);
      return true;
#endif
    case SDL_KEYDOWN:
      if (composition().text.empty()) return false;
      state().expects_stray_letter = event.key.keysym.sym >= SDLK_SPACE && event.key.keysym.sym <= SDLK_z;
      return true;
    case SDL_TEXTINPUT:
      if (may_be_stray && std::strlen(event.text.text) == 1) return true;
      state().composition = {};
      return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) state().composition = {};
      return false;
    default: return false;
  }
}

void enable_ime(bool has_field) {
  const bool is_wanted = has_field || awaits_sign(SDL_GetModState());
  if (is_wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (is_wanted) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
    state().composition = {};
    state().place = {};
  }
}

void place_ime(glm::ivec2 top, int height) {
  const SDL_Rect caret{top.x, top.y, 1, height};
  if (SDL_RectEquals(&caret, &state().place) == SDL_TRUE) return;
  state().place = caret;
  SDL_SetTextInputRect(&state().place);
}

}  // namespace plumb
