#pragma once

#include <string>
#include <utility>

namespace plumb {

/// The last thing that the user was told, which the status bar shows until the next key or click.
class Messages {
 public:
  void say(std::string text) { set(std::move(text), false); }
  void warn(std::string text) { set(std::move(text), true); }
  void clear() { say(""); }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool is_error() const { return is_error_; }

 private:
  void set(std::string text, bool is_error) {
    text_ = std::move(text);
    is_error_ = is_error;
  }

  std::string text_;
  bool is_error_ = false;
};

}  // namespace plumb
