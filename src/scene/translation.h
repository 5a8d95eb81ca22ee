#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "scene/scene.h"
#include "system/files.h"
#include "text/po.h"

namespace plumb {

/// A scene's quoted strings in another language, from a PO file. It holds no geometry. For one thread only.
class Translation {
 public:
  /// `file` is its name in messages.
  Translation(std::string file, PoFile contents);

  [[nodiscard]] const PoFile& contents() const { return contents_; }
  /// Why none of the file can be used, if so.
  [[nodiscard]] std::optional<Diagnostic> refusal() const;

  /// Each returns its first argument if that has no translation, or only one that the scene cannot show.
  [[nodiscard]] const std::string& of(const std::string& plain) const;
  /// It follows a renaming of the objects that the prose names.
  [[nodiscard]] const Prose& of(const Prose& prose, const Scene& scene) const;

  /// Appends a warning for each translation of the scene's strings that cannot be used.
  void add_problems(const Scene& scene, std::vector<Diagnostic>& all) const;

  std::optional<FileStamp> stamp;  ///< Empty unless it was read from a file.
  std::string read_failure;        ///< Why that file could not be read, if so.

 private:
  /// One entry, parsed for one piece of prose.
  struct Rendering {
    Prose prose;
    std::size_t line = 0;
    std::string syntax_error;
    std::vector<std::string> old_names;  ///< It applies only while the scene has none of these.
    std::vector<std::size_t> own_parts;  ///< The placeholders that its source lacks, which may be wrong.
  };

  [[nodiscard]] std::vector<Rendering> renderings_of(const std::string& source) const;
  [[nodiscard]] const Rendering* rendering_for(const Prose& prose, const Scene& scene) const;
  /// Empty if the scene can show it.
  static std::string problem_with(const Rendering& rendering, const Scene& scene);

  std::string file_;
  PoFile contents_;
  std::unordered_map<std::string, PoEntry> by_source_;
  mutable std::unordered_map<std::string, std::vector<Rendering>> renderings_;
  mutable std::optional<std::unordered_multimap<std::string, std::string>> by_outline_;
};

/// A PO file with an entry for each of the scene's strings. It keeps all that is in `existing`, where an
/// entry that the scene no longer needs becomes obsolete.
std::string po_template(const Scene& scene, const std::vector<PoEntry>& existing,
                        std::string_view language_code);

}  // namespace plumb
