#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "mesh/soup.h"

// Assimp decodes glTF's primitives, Draco's too. It trusts a file's offsets, drops a face with a bad index
// and keeps transforms in float. So it is given only the primitives, checked, and the nodes are applied here.

namespace plumb {

class Progress;

/// The item at that index of one of the document's arrays. Throws std::runtime_error if there is none.
const nlohmann::json& item_of(const nlohmann::json& document, const char* array, const nlohmann::json& index);

/// The vertices and triangles of each primitive, in its own space. Throws std::runtime_error.
std::vector<Soup> decode_primitives(const nlohmann::json& document,
                                    const std::vector<const nlohmann::json*>& primitives,
                                    std::string_view own_buffer, const std::filesystem::path& folder,
                                    Progress& progress);

}  // namespace plumb
