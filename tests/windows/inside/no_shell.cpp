#include <stdexcept>

#include "support/process.h"

namespace plumb::test {

Finished shell(const std::string& command, const std::filesystem::path& /*folder*/) {
  throw std::runtime_error("a test that needs a shell belongs in linux-only.txt: " + command);
}

}  // namespace plumb::test
