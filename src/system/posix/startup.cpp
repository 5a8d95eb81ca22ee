#include "system/startup.h"

namespace plumb {

std::vector<std::string> start_program(int count, char** arguments) { return {arguments, arguments + count}; }

bool leave_own_console() { return true; }

}  // namespace plumb
