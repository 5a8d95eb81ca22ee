#include "session/input/key.h"

#include <array>
#include <string_view>

namespace plumb {
namespace {

constexpr std::size_t index_of_key(Key key) { return static_cast<std::size_t>(key); }

std::string key_name(Key key) {
  constexpr std::string_view kCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-=,./";
  constexpr std::array kNames{"Space",    "Enter",  "Tab",   "Escape", "Backspace",
                              "Delete",   "Insert", "Home",  "End",    "PageUp",
                              "PageDown", "Left",   "Right", "Up",     "Down"};
  static_assert(kCharacters.size() == index_of_key(Key::F1) &&
                kNames.size() == index_of_key(Key::Shift) - index_of_key(Key::Space));
  if (key < Key::F1) return {kCharacters[index_of_key(key)]};
  if (is_function_key(key)) return "F" + std::to_string(index_of_key(key) - index_of_key(Key::F1) + 1);
  return kNames[index_of_key(key) - index_of_key(Key::Space)];
}

}  // namespace

std::optional<std::size_t> index_of_digit(Key key) {
  if (key < Key::Digit1 || key > Key::Digit9) return std::nullopt;
  return index_of_key(key) - index_of_key(Key::Digit1);
}

std::string shortcut_text(const KeyPress& shortcut) {
  if (shortcut.key >= Key::Shift) return {};
  return std::string(shortcut.ctrl ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") +
         key_name(shortcut.key);
}

}  // namespace plumb
