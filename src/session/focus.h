#pragma once

#include <cstdint>
#include <string>

namespace plumb {

enum class Field : std::uint8_t { None, InputBar, TextView, Answer, Filter, Number, Dialog };

/// Which text field is to take the keyboard next. There is one request at a time, and the latest wins.
class Focus {
 public:
  /// `text` is for the input bar, which replaces its line with it.
  void request(Field field, std::string text = {});
  /// A field asks this as it is shown. True, once, if it is to take the keyboard.
  bool take(Field field);
  [[nodiscard]] Field requested() const { return requested_; }
  [[nodiscard]] const std::string& requested_text() const { return text_; }

  /// A request lapses after one whole pass over the interface, since its field may not be on the screen.
  void begin_pass() { has_had_pass_ = true; }
  void end_pass();

  /// For the input bar and the number fields, whose text is not in the scene until it is entered.
  void set_typing(Field field, bool is_blank = false);
  [[nodiscard]] bool is_typing_in(Field field) const { return typing_in_ == field; }
  /// Whether the input bar has the keyboard, and nothing in it.
  [[nodiscard]] bool is_in_blank_input_bar() const { return is_typing_in(Field::InputBar) && is_blank_; }
  [[nodiscard]] bool holds_unentered_text() const { return !is_typing_in(Field::None) && !is_blank_; }

 private:
  Field requested_ = Field::None;
  std::string text_;
  bool has_had_pass_ = false;
  Field typing_in_ = Field::None;
  bool is_blank_ = false;
};

}  // namespace plumb
