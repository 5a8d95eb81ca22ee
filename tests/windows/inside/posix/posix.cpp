// What the layers' tests expect of a POSIX system.

#include <regex>
#include <stdexcept>

#include "support/process.h"
#include "windows/inside/posix/regex.h"

int regcomp(regex_t* expression, const char* pattern, int /*flags*/) {
  // glibc adds \b to POSIX's syntax.
  const bool has_boundary = std::string_view(pattern).find("\\b") != std::string_view::npos;
  expression->compiled =
      new std::regex(pattern, has_boundary ? std::regex::ECMAScript : std::regex::extended);
  return 0;
}

int regexec(const regex_t* expression, const char* text, std::size_t /*count*/, regmatch_t* /*matches*/,
            int /*flags*/) {
  return std::regex_search(text, *static_cast<std::regex*>(expression->compiled)) ? 0 : 1;
}

void regfree(regex_t* expression) { delete static_cast<std::regex*>(expression->compiled); }

namespace plumb::test {

Finished shell(const std::string& command, const std::filesystem::path& /*folder*/) {
  throw std::runtime_error("a test that needs a shell belongs in linux-only.txt: " + command);
}

}  // namespace plumb::test
