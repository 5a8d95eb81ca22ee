#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scene/eval/evaluate.h"
#include "trace/frame_statements.h"
#include "trace/printed_precision.h"

// What the names in a trace mean. It is read in order, so a name means its latest definition.

namespace plumb {

class Bindings;
class Roster;

/// One statement of a frame.
struct Place {
  const Bindings* bindings = nullptr;
  std::size_t entry = 0;

  [[nodiscard]] const Block& block() const;
  [[nodiscard]] std::string_view text() const { return block().text(entry); }
  [[nodiscard]] std::string_view name() const { return block().name(entry); }
  [[nodiscard]] std::string_view path() const { return block().path(entry); }
  [[nodiscard]] const Block::Entry& about() const { return block().entries()[entry]; }
  friend auto operator<=>(const Place&, const Place&) = default;
};

bool is_nan_word(const std::string& name);

/// What a value takes from the numbers and names that it follows from.
struct Lineage {
  PrintedPrecision precision;
  bool has_nan = false;
  bool has_infinity = false;
  bool uses_prev = false;
  bool uses_frame = false;  ///< It follows from something that this frame recorded.
  std::string missing;      ///< A name that has no value in this frame, which is no mistake.

  void add(const Lineage& other);
};

struct Evaluated {
  std::optional<Value> value;  ///< Empty if there is an error, or a name is missing.
  std::optional<LineError> error;
  Lineage lineage;
  std::shared_ptr<const Mesh> points = nullptr;  ///< What a recorded hull was made of.
};

/// What evaluating a trace needs from outside its lines.
struct Surroundings {
  Up up = Up::Z;
  MeshStore* meshes = nullptr;
  /// Gives the value of a Mesh entry. It is passed a way to evaluate one that is not recorded in the trace.
  std::function<Evaluated(const Place&, const std::function<Evaluated(MeshStore&)>&)> load;
  const Roster* roster = nullptr;  ///< Null for lines that stand alone.
  std::size_t cut_line = 0;        ///< A last claim whose last number may have lost digits, or 0.
};

/// The values of one block. One thread uses it.
class Bindings {
 public:
  enum class Role : std::uint8_t {
    Lasting,  ///< It holds for many frames.
    Frame,
    Rules,  ///< A name that is not there is missing, and not a mistake.
  };

  /// A name that the block lacks is looked for in `outers`, from the last. Those, and `previous`, outlive
  /// any use of this that needs them.
  Bindings(std::shared_ptr<const Block> block, Role role, std::vector<const Bindings*> outers,
           const Bindings* previous, const Surroundings& surroundings);

  [[nodiscard]] const std::shared_ptr<const Block>& block() const { return block_; }
  [[nodiscard]] Role role() const { return role_; }
  [[nodiscard]] const Surroundings& surroundings() const { return *surroundings_; }

  /// What the name means just before that entry.
  [[nodiscard]] std::optional<Place> find(std::string_view name, std::size_t before) const;
  [[nodiscard]] std::optional<Place> find(std::string_view name) const {
    return find(name, block_->entries().size());
  }

  /// What a body poses. Empty if that was not recorded. Requires a body in plain numerals.
  [[nodiscard]] std::optional<Place> model_of(std::size_t entry) const;
  /// With each path that was recorded before it as one name.
  [[nodiscard]] const ParsedLine& parsed(std::size_t entry) const;
  /// Null for a recorded mesh, and for a line that could not be parsed. Requires a definition.
  [[nodiscard]] const Expr* definition(std::size_t entry) const;
  /// Requires a definition.
  [[nodiscard]] const Evaluated& value(std::size_t entry) const;
  /// Of an expression in that entry's line.
  [[nodiscard]] Evaluated evaluate(const Expr& expr, std::size_t entry, MeshStore* meshes = nullptr) const;

 private:
  class At;
  /// Places in `outers_`.
  struct OuterLines {
    std::unordered_map<std::string_view, std::size_t> by_name;  ///< Of the blocks that have one line.
    std::vector<std::size_t> others;
  };

  [[nodiscard]] std::optional<Place> find_within(std::string_view name, std::size_t before) const;
  [[nodiscard]] std::optional<Place> find_outside(std::string_view name) const;

  std::shared_ptr<const Block> block_;
  Role role_;
  std::vector<const Bindings*> outers_;
  const Bindings* previous_;
  const Surroundings* surroundings_;
  mutable std::optional<std::vector<std::uint32_t>> by_name_;  ///< Entries in the order of their names.
  mutable std::optional<OuterLines> outer_lines_;
  /// By their paths, the models that nothing in this block redefines.
  mutable std::unordered_map<std::string_view, Place> outer_models_;
  mutable std::unordered_map<std::size_t, ParsedLine> parsed_;
  mutable std::unordered_map<std::size_t, Evaluated> values_;
};

inline const Block& Place::block() const { return *bindings->block(); }

}  // namespace plumb
