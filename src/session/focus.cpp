#include "session/focus.h"

#include <utility>

namespace plumb {

void Focus::request(Field field, std::string text) {
  requested_ = field;
  text_ = std::move(text);
  has_had_pass_ = false;
}

bool Focus::take(Field field) {
  if (requested_ != field) return false;
  requested_ = Field::None;
  return true;
}

void Focus::end_pass() {
  if (has_had_pass_) requested_ = Field::None;
}

void Focus::set_typing(Field field, bool is_blank) {
  typing_in_ = field;
  is_blank_ = is_blank;
}

}  // namespace plumb
