#include "platform/sdl/key_layout.h"

#include <algorithm>
#include <array>
#include <utility>

namespace plumb {
namespace {

constexpr std::string_view kShortcutSigns = "0123456789.,/=+-";

/// In the order of Key.
constexpr auto kKeycodes = std::to_array<SDL_Keycode>({
    // clang-format off
    'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v',
    'w', 'x', 'y', 'z', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '+', '-', '=', ',', '.', '/',
    SDLK_F1, SDLK_F2, SDLK_F3, SDLK_F4, SDLK_F5, SDLK_F6, SDLK_F7, SDLK_F8, SDLK_F9, SDLK_F10, SDLK_F11, SDLK_F12,
    SDLK_SPACE, SDLK_RETURN, SDLK_TAB, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_DELETE, SDLK_INSERT, SDLK_HOME, SDLK_END,
    SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN,
    // clang-format on
});
static_assert(kKeycodes.size() == static_cast<std::size_t>(Key::Shift));

bool is_latin_letter(SDL_Keycode key) { return key >= SDLK_a && key <= SDLK_z; }

bool is_shortcut_sign(SDL_Keycode key) {
  return key > 0 && key < 0x80 && kShortcutSigns.find(static_cast<char>(key)) != std::string_view::npos;
}

/// The shortcuts' signs on a US keyboard.
std::optional<SDL_Keycode> us_sign_at(SDL_Scancode place) {
  switch (place) {
    case SDL_SCANCODE_COMMA: return SDLK_COMMA;
    case SDL_SCANCODE_PERIOD: return SDLK_PERIOD;
    case SDL_SCANCODE_SLASH: return SDLK_SLASH;
    case SDL_SCANCODE_MINUS: return SDLK_MINUS;
    case SDL_SCANCODE_EQUALS: return SDLK_EQUALS;
    default: return std::nullopt;
  }
}

}  // namespace

SDL_Keycode label_of(const SDL_Keysym& key) {
  constexpr std::array<std::pair<SDL_Keycode, SDL_Keycode>, 4> kKeypad{{{SDLK_KP_ENTER, SDLK_RETURN},
                                                                        {SDLK_KP_PLUS, SDLK_PLUS},
                                                                        {SDLK_KP_MINUS, SDLK_MINUS},
                                                                        {SDLK_KP_DIVIDE, SDLK_SLASH}}};
  for (const auto& [own, usual] : kKeypad) {
    if (key.sym == own) return usual;
  }
  // A key that has been mapped to another's job, such as Escape or an arrow, keeps that job.
  const bool is_dead = key.sym == SDLK_SCANCODE_MASK || key.sym == SDLK_UNKNOWN;
  const bool is_character = key.sym > SDLK_SPACE && key.sym != SDLK_DELETE && key.sym < SDLK_SCANCODE_MASK;
  if (is_latin_letter(key.sym) || (!is_character && !is_dead)) return key.sym;
  const SDL_Scancode place = key.scancode;
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
    const SDL_Keycode letter = SDLK_a + (place - SDL_SCANCODE_A);
    return SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN ? letter : key.sym;
  }
  if (is_shortcut_sign(key.sym)) return key.sym;
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) return SDLK_1 + (place - SDL_SCANCODE_1);
  if (place == SDL_SCANCODE_0) return SDLK_0;
  // Only X11 says what a key types while Ctrl is down, so those two keys serve whatever their labels.
  const bool is_for_size = place == SDL_SCANCODE_MINUS || place == SDL_SCANCODE_EQUALS;
  const bool is_script = is_character && key.sym >= 0x370;  // From Greek on.
  return is_for_size || is_script ? us_sign_at(place).value_or(key.sym) : key.sym;
}

std::optional<SDL_Keycode> sign_of(const SDL_Keysym& key, std::string_view typed) {
  if (typed.size() != 1 || !is_shortcut_sign(typed[0])) return std::nullopt;
  const bool has_alt_gr = (key.mod & (KMOD_RALT | KMOD_MODE)) != 0;
  if (is_latin_letter(label_of(key)) && !has_alt_gr) return std::nullopt;
  return typed[0];
}

Key key_of(SDL_Keycode code) {
  const auto index = static_cast<std::size_t>(std::ranges::find(kKeycodes, code) - kKeycodes.begin());
  if (index < kKeycodes.size()) return static_cast<Key>(index);
  if (code == SDLK_LSHIFT || code == SDLK_RSHIFT) return Key::Shift;
  if (code >= SDLK_LCTRL && code <= SDLK_RGUI) return Key::OtherModifier;
  return code == SDLK_UNKNOWN ? Key::None : Key::Other;
}

SDL_Keycode keycode_of(Key key) { return kKeycodes.at(static_cast<std::size_t>(key)); }

}  // namespace plumb
