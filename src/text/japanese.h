#pragma once

// How Japanese is set. It has no spaces, so a line may break between almost any two characters. The
// exceptions, kinsoku, follow JIS X 4051 in its strict form.

namespace plumb {

/// Kana, kanji, their punctuation, and the full-width and half-width forms.
bool is_japanese(char32_t character);

/// Closing brackets and punctuation, small kana, and the marks of length and repetition.
bool never_starts_line(char32_t character);
/// Opening brackets and currency signs.
bool never_ends_line(char32_t character);

/// Whether a line may break between two characters with no space between them. Never, unless one is Japanese.
bool may_break_between(char32_t before, char32_t after);

}  // namespace plumb
