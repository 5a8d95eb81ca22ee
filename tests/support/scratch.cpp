// The part of process.h that every platform has.

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "process.h"

namespace plumb::test {

std::string read(const FilePath& path) {
  std::ostringstream all;
  all << std::ifstream(path.c_str(), std::ios::binary).rdbuf();
  return all.str();
}

void write(const FilePath& path, const std::string& bytes) {
  std::ofstream(path.c_str(), std::ios::binary) << bytes;
}

void pause_briefly() { std::this_thread::sleep_for(std::chrono::milliseconds(10)); }

Scratch::Scratch()
    : path_((std::filesystem::temp_directory_path() / fmt::format("plumbline-{:08x}", std::random_device()()))
                .generic_string()) {
  if (!std::filesystem::create_directory(path_)) throw std::runtime_error("cannot make a scratch folder");
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace plumb::test
