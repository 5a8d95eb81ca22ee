#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mesh/read/gltf/document.h"

namespace plumb {

class Progress;

/// Reads each buffer when it is first needed, and nothing from a network. Outside the model's folder it reads
/// only .bin files, so that a model cannot show some other file's bytes as its coordinates.
class GltfBuffers {
 public:
  GltfBuffers(const GltfDocument& document, std::string folder, Progress& progress)
      : document_(document), folder_(std::move(folder)), progress_(progress) {}

  /// The bytes of a buffer view. Throws Cancelled or std::runtime_error.
  std::string_view view(int index);
  /// All that the document names as buffers.
  [[nodiscard]] std::vector<std::string> files() const;

 private:
  std::string_view buffer(int index);
  [[nodiscard]] std::string read(std::string_view uri) const;

  const GltfDocument& document_;
  std::string folder_;
  Progress& progress_;
  std::map<int, std::string> loaded_;
  std::uint64_t loaded_bytes_ = 0;
};

}  // namespace plumb
