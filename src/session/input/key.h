#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace plumb {

/// The keys that mean something to the program, by their labels.
enum class Key : std::uint8_t {
  // clang-format off
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  Plus, Minus, Equals, Comma, Period, Slash,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
  Space, Enter, Tab, Escape, Backspace, Delete, Insert, Home, End, PageUp, PageDown, Left, Right, Up, Down,
  // clang-format on
  Shift,
  OtherModifier,
  Other,
  None,
};

struct KeyPress {
  Key key = Key::None;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;  ///< Or AltGr, unless it typed the key.
  bool is_repeat = false;
};

struct HeldKeys {
  std::set<Key> down;
  std::set<Key> releasing;  ///< Their release has happened, but has not been acted on.
};

constexpr bool is_function_key(Key key) { return key >= Key::F1 && key <= Key::F12; }
constexpr bool is_modifier(Key key) { return key == Key::Shift || key == Key::OtherModifier; }
/// Requires 'a' to 'z'.
constexpr Key key_of_letter(char letter) {
  return static_cast<Key>(static_cast<int>(Key::A) + (letter - 'a'));
}
/// From 0 for the key 1, to 8 for the key 9.
std::optional<std::size_t> index_of_digit(Key key);

/// "Ctrl+Shift+Z". Empty for a key that no shortcut can have.
std::string shortcut_text(const KeyPress& shortcut);

}  // namespace plumb
