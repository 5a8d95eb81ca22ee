#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// A textbook function as C++ that compiles by itself, with its includes and the functions that it calls.
/// Empty for an unknown name.
std::string snippet_of(std::string_view function);
std::vector<std::string_view> snippet_names();

}  // namespace plumb
