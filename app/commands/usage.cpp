#include "commands/usage.h"

#include <algorithm>
#include <array>
#include <optional>

#include "store/settings.h"
#include "system/environment.h"

namespace plumb {
namespace {

/// Whole lines, in the wordings of CLI11 2.1 to 2.5.
constexpr auto kLines = std::to_array<std::string_view>({
    phrase("Usage: {}"),
    phrase("Positionals:"),
    phrase("Options:"),
    phrase("Subcommands:"),
    phrase("POSITIONALS:"),
    phrase("OPTIONS:"),
    phrase("SUBCOMMANDS:"),
    phrase("{}Print this help message and exit"),
    phrase("{}Display program version information and exit"),
    phrase("Run with --help for more information."),
    phrase("{} is required"),
    phrase("The following argument was not expected: {}"),
    phrase("The following arguments were not expected: {}"),
    phrase("Could not convert: {} = {}"),
    phrase("{}: {} not in {}"),
    phrase("{}: 1 required {} missing"),
    phrase("{}: At Most {} required but received {}"),
});

using Blanks = std::array<std::string_view, 3>;

/// What stands in the line for each `{}` of the pattern, if it fits.
std::optional<Blanks> blanks_in(std::string_view line, std::string_view pattern) {
  Blanks blanks;
  for (std::string_view& blank : blanks) {
    const std::size_t lead = pattern.find("{}");
    if (lead == std::string_view::npos) break;
    if (!line.starts_with(pattern.substr(0, lead))) return std::nullopt;
    line.remove_prefix(lead);
    pattern.remove_prefix(lead + 2);
    blank = pattern.empty() ? line : line.substr(0, line.find(pattern.substr(0, pattern.find("{}"))));
    line.remove_prefix(blank.size());
  }
  return line == pattern ? std::optional(blanks) : std::nullopt;
}

std::string translated_line(std::string_view line) {
  for (const std::string_view pattern : kLines) {
    if (const std::optional<Blanks> blanks = blanks_in(line, pattern))
      return tr(pattern, (*blanks)[0], (*blanks)[1], (*blanks)[2]);
  }
  // Its translation is as wide, to keep the columns.
  constexpr std::string_view kRequired = phrase("REQUIRED");
  std::string result(line);
  if (const std::size_t at = result.find(kRequired); at != std::string::npos)
    result.replace(at, kRequired.size(), tr(kRequired));
  return result;
}

}  // namespace

Language starting_language(std::span<char* const> arguments) {
  constexpr std::string_view kJoined = "--lang=";
  std::optional<Language> chosen;
  for (std::size_t i = 1; i < arguments.size() && std::string_view(arguments[i]) != "--"; ++i) {
    const std::string_view argument = arguments[i];
    if (argument.starts_with(kJoined)) chosen = language_of(argument.substr(kJoined.size()));
    if (argument == "--lang" && i + 1 < arguments.size()) chosen = language_of(arguments[i + 1]);
  }
  return chosen ? *chosen : load_settings(settings_file()).preferences.language.value_or(locale_language());
}

std::string translated_usage(std::string_view text) {
  std::string result;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    result += translated_line(text.substr(0, end)) + '\n';
    text.remove_prefix(end + 1);
  }
  return result.append(text);
}

}  // namespace plumb
