#include <algorithm>
#include <stdexcept>

#include "paste/passes.h"
#include "scene/syntax/lexer.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {

std::string plain_form(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    // Markdown's fences and Excel's note of its separator are no part of the data.
    const std::string_view rest = text.substr(at);
    if ((plain.empty() || plain.back() == '\n') &&
        (rest.starts_with("```") || rest.starts_with("sep=") || rest.starts_with("\"sep=")))
      at = std::min(text.find_first_of("\r\n", at), text.size());
    if (at == text.size()) break;
    if (rest.starts_with("\x1B[")) {
      at = std::min(text.find_first_not_of("0123456789;", at + 2), text.size() - 1) + 1;
      continue;
    }
    const char32_t c = next_character(text, at);
    if (c == kBadByte)
      throw std::runtime_error(tr("it is not UTF-8 (it may be Latin-1 or Shift-JIS); save it as UTF-8"));
    if (c == '\r' && text.substr(at).starts_with('\n')) continue;
    if (c == '\r' || c == '\n') {
      plain += '\n';
    } else if (c == '\t') {
      plain += '\t';
    } else if (c != 0xFEFF) {
      // A message may quote the text, and so must not be able to control a terminal.
      append_character(plain, c < ' ' || (c >= 0x7F && c < 0xA0) ? U' ' : plain_character(c));
    }
  }
  return plain;
}

}  // namespace plumb::paste
