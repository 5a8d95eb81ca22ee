#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

#include "mesh/store.h"
#include "scene/eval/expectations.h"
#include "support/mesh_files.h"
#include "support/scenes.h"

namespace plumb::test {

inline std::string with_replaced(const std::string& text, const std::string& pattern, const std::string& by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

class MeshFiles : public testing::Test {
 protected:
  /// The errors, warnings and failed expectations of a scene that has the file as M.
  std::string problems(const std::string& name, const std::string& bytes, const std::string& lines = "") {
    std::filesystem::remove(folder / name);  // Truncating a file makes some file systems wait for the disk.
    write(folder / name, bytes);
    const Scene scene("M = mesh(\"" + name + "\")\n" + lines, std::make_shared<MeshStore>(folder.path()));
    std::string all;
    for (const std::string& problem : problems_of(scene)) all += problem + "\n";
    for (const Diagnostic& failure : check_expectations(scene).failures) all += located("", failure) + "\n";
    return all;
  }

  /// What problems() gives for a file that is read with that note.
  static std::string noted(const std::string& note) {
    return "1:5: warning: the file was read, but " + note + "\n";
  }

  static auto is_refused(const std::string& cause) {
    return testing::AllOf(testing::StartsWith("1:5: cannot open "), testing::HasSubstr(cause));
  }

  Scratch folder;
};

inline constexpr const char* kIsDart = R"(expect triangles(M) = 2
expect area(M) = 9
expect height((5, 0.1, 9), M) = 1
expect undefined(height((2, 2, 9), M))
expect normal(triangle(M, 1)) = <0, 0, 1>
expect normal(triangle(M, 2)) = <0, 0, 1>
expect open_edges(M) = 4)";

}  // namespace plumb::test
