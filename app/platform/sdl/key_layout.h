#pragma once

#include <SDL_keyboard.h>

#include <optional>
#include <string_view>

#include "session/input/key.h"

// Which shortcut a key is under the user's keyboard layout.

namespace plumb {

/// The key as shortcuts name it, whatever is held with it. That is its label, as under Dvorak or AZERTY. A
/// letter that the layout lacks, as Russian and Greek lack them all, is where a US keyboard has it, and so
/// are the digits.
SDL_Keycode label_of(const SDL_Keysym& key);

/// The digit or sign that a press stands for, if a shortcut has it: what it typed, since a layout may need
/// Shift or AltGr for it. `typed` is empty if the platform gave no text.
std::optional<SDL_Keycode> sign_of(const SDL_Keysym& key, std::string_view typed);

Key key_of(SDL_Keycode code);
/// Requires a key that a shortcut can have.
SDL_Keycode keycode_of(Key key);

}  // namespace plumb
