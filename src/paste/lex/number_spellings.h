#pragma once

#include <optional>

#include "paste/lex/cursor.h"
#include "paste/lex/lexemes.h"

namespace plumb::paste {

/// Takes a number as any program or person spells one, with its unit, if one is next. With other letters
/// after it, it is a Word. The lexeme's place is not set.
std::optional<Lexeme> take_number(Cursor& cursor, Commas commas);

}  // namespace plumb::paste
