#include "system/child.h"

#include <stdexcept>

#include "text/language.h"

namespace plumb {

struct Child::Process {
  std::optional<Ending> ending;
  std::string errors;
};

Child::Child(const std::vector<std::string>& /*command*/) {
  throw std::runtime_error(tr("only the desktop program can start another"));
}

// No Child is ever made, so nothing calls these.
// NOLINTBEGIN(readability-convert-member-functions-to-static)
Child::~Child() = default;
void Child::send(std::string_view /*bytes*/) {}
void Child::close_input() {}
std::string Child::listen(Clock::time_point /*deadline*/) { return {}; }
// NOLINTEND(readability-convert-member-functions-to-static)
const std::optional<Child::Ending>& Child::ending() const { return process_->ending; }
const std::string& Child::errors() const { return process_->errors; }

}  // namespace plumb
