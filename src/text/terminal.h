#pragma once

#include <cstdint>
#include <cstdio>
#include <exception>
#include <string>
#include <string_view>

// Text from files and from other programs must not command the terminal that shows it.

namespace plumb {

enum class Newlines : std::uint8_t { Escaped, Kept };

/// Whether it moves the cursor, starts an escape sequence or reorders text: C0, DEL, C1, the line and
/// paragraph separators, and the bidirectional controls.
bool is_terminal_control(char32_t c);

/// With each such character but a tab written as `\u001b`, which means the same inside a JSON string, and
/// each byte that is not UTF-8 as U+FFFD. A newline that is kept may be LF or CRLF.
std::string for_terminal(std::string_view text, Newlines newlines = Newlines::Escaped);

/// Prints one line and ends it. A newline inside it, as in a file's name, cannot start another.
void print_line(std::FILE* stream, std::string_view line);
/// Prints text that has its own line endings.
void print_lines(std::FILE* stream, std::string_view lines);
/// Prints its message on standard error, after the program's name, if that can be done.
void print_failure(const std::exception& failure) noexcept;

}  // namespace plumb
