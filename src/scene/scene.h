#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scene/estimates/estimates.h"
#include "scene/eval/evaluate.h"
#include "scene/eval/refinement.h"
#include "scene/syntax/statement.h"

namespace plumb {

struct ParsedLine;
class SolutionStore;
struct BoundProblem;
class Translation;

struct Diagnostic {
  std::size_t line = 0;    ///< Counted from 1.
  std::size_t column = 0;  ///< In characters, counted from 1.
  std::string message;
  bool is_warning = false;
  std::string file;  ///< Empty unless it is about the scene's translation, and then it has no column.
  /// If the line reads two ways. Each has the whole line.
  std::vector<Reading> readings{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
  bool is_question = false;         ///< The line is not wrong, and the message asks what was meant.
};

/// For an error in that line, which is counted from 1.
Diagnostic diagnostic_of(const LineError& error, std::size_t line, std::string_view text);

/// "file:line:column: message".
std::string located(std::string_view file, const Diagnostic& diagnostic);

struct Object {
  std::string name;
  std::size_t statement = 0;
  /// As it was last evaluated, so its numbers may be out of date: Scene::value() has those. Whether there is
  /// one, its type, whether it is defined and its kind of evidence are always current.
  std::optional<Value> last_value;
  std::vector<std::size_t> needs;
  std::vector<std::size_t> needed_by;
};

struct LineEdits {
  std::map<std::size_t, std::optional<std::string>> replaced;  ///< An empty one deletes the line.
  std::vector<std::string> added;
};

/// What an edit to some lines' numbers moves.
struct Motion {
  std::vector<std::size_t> changed;   ///< The objects of those lines, in rising order.
  std::vector<std::size_t> affected;  ///< Those and their dependents, each after what it needs.
};

/// A scene's text and everything that follows from it. The text is the only state: each edit changes a line,
/// and all other lines keep every byte.
class Scene final : public Scope {
 public:
  /// Bad lines become diagnostics. Throws std::runtime_error only for a whole text that cannot be read: one
  /// from a later version, or past the limit on lines.
  explicit Scene(std::string_view text = {}, std::shared_ptr<MeshStore> meshes = nullptr);
  /// Another text, with this scene's meshes, folder and translation.
  [[nodiscard]] Scene with_text(std::string_view text) const;
  /// Evaluates everything again, for when has_news().
  void refresh() { rebuild(); }

  /// Whether a mesh has loaded or changed, or a job has solved its unknowns.
  [[nodiscard]] bool has_news() const;
  /// How far that job has come, from 0 to 1. Empty if the scene waits for none.
  [[nodiscard]] std::optional<double> solving() const;
  void cancel_solving() const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::size_t line_count() const { return lines_.size(); }
  /// Without its line ending.
  [[nodiscard]] const std::string& line(std::size_t index) const { return lines_[index].text; }
  /// Re-evaluates only the object's dependents, if the line still defines it from the same names.
  void replace_line(std::size_t index, std::string text) { replace_lines({{index, std::move(text)}}); }
  void replace_lines(std::map<std::size_t, std::string> texts);
  void append_line(std::string text) { edit_lines({{}, {std::move(text)}}); }
  /// Throws std::runtime_error, changing nothing, if the scene would be past the limit on lines or bytes.
  void edit_lines(const LineEdits& edits);
  /// Answers each question in the lines from `first` on with its literal reading. It is for lines that a
  /// program wrote, in which a number is radians and a point is a point whatever its name.
  void take_literally(std::size_t first = 0);
  /// Empty for a last line that has none.
  [[nodiscard]] std::string_view ending(std::size_t index) const { return lines_[index].ending; }
  /// For a new line.
  [[nodiscard]] std::string_view usual_ending() const {
    return lines_.empty() || ending(0).empty() ? "\n" : ending(0);
  }

  [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
  /// The statements that are not definitions.
  [[nodiscard]] std::vector<std::reference_wrapper<const Statement>> directives() const;
  /// The place of one of its own statements.
  [[nodiscard]] std::size_t index_of(const Statement& statement) const {
    return static_cast<std::size_t>(&statement - statements_.data());
  }
  /// In the order of their lines.
  [[nodiscard]] const std::vector<Object>& objects() const { return objects_; }
  /// Empty when the object's line is bad, or it needs an object whose line is. After an edit with many
  /// dependents, most are only estimated, and this is what evaluates one.
  [[nodiscard]] const std::optional<Value>& value(std::size_t object) const;
  /// They are made when first asked for, and then follow each edit.
  [[nodiscard]] const Estimates& estimates() const;
  /// It stays the same while edits change only numbers, and no object gains or loses a value, a type or
  /// evidence. No other scene has it, except a copy.
  [[nodiscard]] std::uint64_t structure_id() const { return structure_id_; }
  /// How many edits have kept to numbers.
  [[nodiscard]] std::uint64_t edit_count() const { return edit_count_; }
  /// Of the last edit. It is the same pointer while the same objects are edited, and null after any other
  /// edit.
  [[nodiscard]] const std::shared_ptr<const Motion>& motion() const { return motion_; }
  [[nodiscard]] const std::vector<std::size_t>& unknowns() const { return unknowns_; }
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
  [[nodiscard]] std::size_t line_of(std::size_t object) const {
    return statements_[objects_[object].statement].line;
  }
  /// Null when the object's line could not be parsed.
  [[nodiscard]] const Expr* definition(std::size_t object) const;
  [[nodiscard]] Definition::Origin origin_of(std::size_t object) const {
    return std::get<Definition>(statements_[objects_[object].statement].body).origin;
  }
  /// The objects that the expression names, or may mean by a run of names, in rising order. `owner` is the
  /// one that it defines.
  [[nodiscard]] std::vector<std::size_t> needs_of(const Expr& expr, std::string_view owner = {}) const;
  /// Which objects are, or follow from, the given ones.
  [[nodiscard]] std::vector<bool> affected_by(std::vector<std::size_t> objects) const;

  /// Null for none. It changes what is shown, and never the text or the statements.
  void set_translation(std::shared_ptr<const Translation> translation) {
    translation_ = std::move(translation);
  }
  [[nodiscard]] const Translation* translation() const { return translation_.get(); }
  /// One of its statements' strings as it is shown: the argument itself, unless it has a sound translation.
  [[nodiscard]] const std::string& translated(const std::string& plain) const;
  [[nodiscard]] const Prose& translated(const Prose& prose) const;
  const std::string& translated(std::string&& plain) const = delete;
  const Prose& translated(Prose&& prose) const = delete;

  /// In the order of their lines, and then those of its translation.
  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
  [[nodiscard]] bool is_bad(std::size_t line) const { return lines_[line].error.has_value(); }

  /// Whether it says `view right-handed`.
  [[nodiscard]] bool is_right_handed() const { return is_right_handed_; }

  /// Empty if the expression has an error.
  [[nodiscard]] std::optional<Value> try_evaluate(const Expr& expr) const;
  /// Whether the statement's line is good, and its `when`, if it has one, is true now.
  [[nodiscard]] bool applies(const Statement& statement) const;

  [[nodiscard]] bool defines(const std::string& name) const override { return by_name_.contains(name); }
  [[nodiscard]] Value value_of(const Expr& name) const override;
  [[nodiscard]] Value refined_value_of(const Expr& name) const override;
  [[nodiscard]] const Expr* definition_of(const std::string& name) const override {
    const std::optional<std::size_t> object = find(name);
    return object ? definition(*object) : nullptr;
  }
  [[nodiscard]] std::string similar_name(const std::string& name) const override;
  [[nodiscard]] Up up() const override { return up_; }
  [[nodiscard]] MeshStore* meshes() const override { return meshes_.get(); }

 private:
  Scene(std::string_view text, std::shared_ptr<MeshStore> meshes, std::shared_ptr<SolutionStore> solutions);

  struct Line {
    std::string text;
    std::string_view ending;
    std::optional<LineError> error;
  };

  void rebuild();
  /// The object that a changed line still defines from the same names, with its new definition in place.
  std::optional<std::size_t> reread(std::size_t index);
  void read_statements();
  void take_second_readings(const std::map<std::size_t, ParsedLine>& doubtful);
  void name_objects();
  void link(std::size_t object, std::vector<std::size_t> needs);
  void order_objects();
  void check_statement(Statement& statement);
  void solve_unknowns();
  std::set<std::size_t> solve_early_parts();
  void solve(std::vector<BoundProblem> problems);
  [[nodiscard]] bool awaits_solutions() const;
  void mark_cycles(const std::vector<std::size_t>& waiting);
  void evaluate_object(std::size_t index, bool names_are_sound = false);
  /// Requires an expression whose runs of names are spelt out. Throws LineError.
  [[nodiscard]] Value evaluated(std::size_t index) const;
  /// False if the whole scene has to be read again.
  bool follow(const Motion& motion);
  /// Returns whether it has kept its type and hints.
  bool evaluate_again(std::size_t index, bool is_changed);
  void change_structure();
  Expr* editable_definition(std::size_t object);

  std::shared_ptr<MeshStore> meshes_;
  std::shared_ptr<SolutionStore> solutions_;  ///< Null until there is an unknown.
  std::shared_ptr<const Translation> translation_;
  std::vector<Line> lines_;
  std::vector<Statement> statements_;
  std::vector<std::size_t> directives_;
  mutable std::vector<Object> objects_;
  mutable std::vector<bool> is_deferred_;  ///< Each object that is only estimated, and all that need one.
  mutable std::optional<Estimates> estimates_;
  std::shared_ptr<const Motion> motion_;
  std::uint64_t structure_id_ = 0;
  std::uint64_t edit_count_ = 0;
  std::unordered_map<std::string, std::size_t> by_name_;
  std::vector<std::size_t> order_;  ///< Each object after those it needs. Objects in a cycle are left out.
  std::vector<std::size_t> unknowns_;
  mutable RefinedObjects refined_;
  Up up_ = Up::Z;
  bool has_early_parts_ = false;  ///< Which unknowns are solved together depends on the values.
  bool is_right_handed_ = false;
};

}  // namespace plumb
