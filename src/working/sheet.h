#pragma once

#include <initializer_list>
#include <map>

#include "text/conventions.h"
#include "working/solution.h"

namespace plumb {

/// The page on which a recipe writes its working.
///
/// Formulas are in the scene language, and their names are roles, such as the P and n of a textbook. Each
/// role is shown under the scene's own name for it, or else under a fresh one. In a caption, `{P}` is that
/// role.
class Sheet final : public Scope, public Vocabulary {
 public:
  /// The styles must outlive this.
  explicit Sheet(const Styles& styles) : styles_(&styles) {}

  [[nodiscard]] const Scene& scene() const { return styles_->scene(); }
  [[nodiscard]] Solution& solution() { return solution_; }

  /// The subject is what answer() works out, and `result` is what the query itself gave.
  void aim_at(Expr subject, Value result);
  [[nodiscard]] const Value& result() const { return result_; }
  /// Whether the last answer was the result.
  [[nodiscard]] bool has_reached_result() const { return has_reached_result_; }
  /// A recipe asks this where it has a way round, so the solution then has two methods.
  [[nodiscard]] bool avoids_cross_product() {
    solution_.has_two_methods = true;
    return avoids_cross_product_;
  }
  void allow_cross_product() { avoids_cross_product_ = false; }

  /// For a reader who has never seen the scene's text. From now on, each call that is worked out gets a
  /// letter.
  void avoid_code() { avoids_code_ = true; }

  /// Lets an object that no line can name be a subject.
  void adopt(std::size_t object);

  void bind(std::initializer_list<std::pair<std::string_view, Expr>> roles);
  /// Fresh names take that colour from now on, as the parts of a shape do, or with none, one each.
  void tint(std::optional<Hue> hue) { tint_ = hue; }
  /// The formula with its roles filled in.
  [[nodiscard]] Expr term(std::string_view formula) const;
  [[nodiscard]] Value value(std::string_view formula) const;
  /// 0 for an undefined value.
  [[nodiscard]] int sign(std::string_view formula) const;
  [[nodiscard]] bool is_zero(std::string_view formula) const;
  [[nodiscard]] bool holds(std::string_view test) const;
  [[nodiscard]] bool equals(std::string_view formula, const Value& other) const;

  /// With its roles filled in, as a caption is.
  [[nodiscard]] Formula prose(std::string_view text) const;

  void step(const std::string& caption);
  /// Goes on with the last step if it has this caption.
  void resume(const std::string& caption);
  /// Each adds a line. `let` and `given` return the name that the role then has.
  Expr let(std::string_view role, std::string_view formula) { return let(role, term(formula)); }
  Expr let(std::string_view role, const Expr& formula);
  Expr given(std::string_view role, Value value);
  void show(std::string_view formula) { show(term(formula)); }
  void show(const Expr& formula);
  void remark(Formula line);
  /// After it, the role `it` is the subject.
  void answer(std::string_view formula) { answer(term(formula)); }
  void answer(const Expr& formula);
  /// The same with no arithmetic: for a verdict, or a shape.
  void conclude(std::string_view formula);
  /// Gives the query's own result, where the steps were its evidence and not a way to it.
  void state();
  /// A last step that says why there is no answer.
  void give_up(const std::string& caption);

  /// Adds the formula's value to this step's picture, in the role's colour and with its name. It adds nothing
  /// for a role that the scene draws itself.
  void draw(std::string_view formula, std::string_view role);
  /// The same in grey, with no label.
  void guide(std::string_view formula);
  void slip(const std::string& text, std::string_view formula);
  void forget_slips() { solution_.slips.clear(); }
  void code(std::string_view function) { solution_.code = function; }

  [[nodiscard]] bool defines(const std::string& name) const override;
  [[nodiscard]] Value value_of(const Expr& name) const override;
  [[nodiscard]] Value refined_value_of(const Expr& name) const override {
    return locals_.contains(name.text) ? value_of(name) : scene().refined_value_of(name);
  }
  [[nodiscard]] const Expr* definition_of(const std::string& name) const override {
    return locals_.contains(name) ? nullptr : scene().definition_of(name);
  }
  [[nodiscard]] std::string similar_name(const std::string& /*name*/) const override { return {}; }
  [[nodiscard]] Up up() const override { return scene().up(); }
  [[nodiscard]] MeshStore* meshes() const override { return scene().meshes(); }
  [[nodiscard]] const Scope& scope() const override { return *this; }
  [[nodiscard]] Ink ink(const std::string& name) const override;
  [[nodiscard]] bool is_flat() const override { return styles_->is_flat(); }

 private:
  struct Local {
    Value value;
    Ink ink;
  };

  WorkedStep& last_step();
  Expr name_for(std::string_view role, Value value);
  [[nodiscard]] Hue unused_hue() const;
  [[nodiscard]] Expr abbreviated(Expr formula) const;
  void say_value(const Value& value);
  void reach(const Value& value);

  const Styles* styles_;
  Solution solution_;
  std::map<std::string, Expr, std::less<>> roles_;
  std::map<std::string, Local> locals_;
  std::optional<Hue> tint_;
  std::string last_caption_;
  Expr subject_;
  Value result_;
  bool has_reached_result_ = false;
  bool avoids_cross_product_ = conventions().dot_product_only;
  bool avoids_code_ = false;
  std::vector<std::pair<Expr, Expr>> abbreviations_;  ///< Each call, and its letter.
};

}  // namespace plumb
