#include "trace/listing.h"

#include <map>

namespace plumb {
namespace {

/// A list has no room to indent further.
constexpr std::uint8_t kMaxDepth = 4;
constexpr std::uint32_t kMaxOpenMembers = 20;

struct Node {
  ListLine line;
  std::vector<std::size_t> children{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
};

void flatten(const std::vector<Node>& nodes, const Node& group, const Groups& toggled,
             std::vector<ListLine>& lines) {
  for (const std::size_t child : group.children) {
    const Node& node = nodes[child];
    ListLine& line = lines.emplace_back(node.line);
    if (line.members == 0) continue;
    line.is_folded = (node.children.size() > kMaxOpenMembers) != toggled.contains(line.path);
    if (!line.is_folded) flatten(nodes, node, toggled, lines);
  }
}

}  // namespace

std::string_view ListLine::own_part() const {
  std::string_view part = path;
  for (std::uint8_t i = 0; i < depth; ++i) part.remove_prefix(part.find('/') + 1);
  return part;
}

std::vector<ListLine> listing_of(std::span<const std::string_view> paths, const Groups& toggled) {
  std::vector<Node> nodes(1);
  std::map<std::string_view, std::size_t> groups;
  for (std::uint32_t row = 0; row < paths.size(); ++row) {
    const std::string_view path = paths[row];
    std::size_t parent = 0;
    std::uint8_t depth = 0;
    const auto add = [&](std::string_view own) {
      nodes[parent].children.push_back(nodes.size());
      nodes.push_back({{own, row, 0, depth}});
    };
    for (std::size_t end = path.find('/'); end != std::string_view::npos && depth < kMaxDepth;
         end = path.find('/', end + 1), ++depth) {
      const auto [group, is_new] = groups.try_emplace(path.substr(0, end), nodes.size());
      if (is_new) add(group->first);
      parent = group->second;
      ++nodes[parent].line.members;
    }
    add(path);
  }
  std::vector<ListLine> lines;
  flatten(nodes, nodes[0], toggled, lines);
  return lines;
}

}  // namespace plumb
