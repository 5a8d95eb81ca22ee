#include "platform/key_layout.h"

#include <array>
#include <utility>

namespace plumb {
namespace {

constexpr std::string_view kShortcutSigns = "0123456789.,/=+-";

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

}  // namespace plumb
