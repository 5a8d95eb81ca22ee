#include "working/sheet.h"

#include <algorithm>
#include <array>
#include <utility>

#include "explain/notation.h"
#include "explain/substitution.h"
#include "scene/eval/expectations.h"
#include "scene/syntax/parser.h"
#include "text/conventions.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "value/case_text.h"
#include "value/export_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

using Roles = std::map<std::string, Expr, std::less<>>;

void fill_roles(Expr& expr, const Roles& roles, bool is_whole) {
  if (expr.kind != Expr::Kind::Name) {
    for (Expr& part : expr.parts)
      fill_roles(part, roles, expr.kind != Expr::Kind::Operator || expr.text == "||");
    return;
  }
  if (expr.text == "pi") {  // The scene may have a π of its own.
    expr = literal(number_value(Number::pi()));
    return;
  }
  const auto role = roles.find(expr.text);
  if (role == roles.end())
    throw std::logic_error("a working uses the role '" + expr.text + "' before giving it");
  expr = role->second;
  expr.parenthesised = !is_whole && expr.kind == Expr::Kind::Operator && expr.text != "||";
}

/// Whether it calls a function that a book would not print by that name.
bool has_code(const Expr& expr) {
  return (expr.kind == Expr::Kind::Call && !expr.traits().is_elementary && !expr.joined) ||
         std::ranges::any_of(expr.parts, has_code);
}

/// As a book would name it.
std::string_view letter_for(const Expr& expr, Type type) {
  if (expr.calls(Fn::Area)) return "S";
  if (expr.calls(Fn::Volume)) return "V";
  if (expr.calls(Fn::Distance)) return "d";
  if (type == Type::Angle) return "θ";
  if (type == Type::Vector) return "q";
  if (is_span(type)) return "l";
  return is_spatial(type) || is_transform(type) ? "X" : "s";
}

bool is_same_place(const Expr& a, const Expr& b) {
  return a.kind == b.kind && a.function == b.function && a.text == b.text && a.begin == b.begin &&
         a.end == b.end && std::ranges::equal(a.parts, b.parts, is_same_place);
}

}  // namespace

Expr Sheet::abbreviated(Expr formula) const {
  for (const auto& [call, letter] : abbreviations_) {
    if (is_same_place(formula, call) && letter.text != subject_.text) return letter;
  }
  for (Expr& part : formula.parts) {
    if (!abbreviations_.empty()) part = abbreviated(std::move(part));
  }
  return formula;
}

void Sheet::aim_at(Expr subject, Value result) {
  subject_ = {};
  if (avoids_code_ && has_code(subject)) {
    Expr letter = name_for(letter_for(subject, result.type), result);
    abbreviations_.emplace_back(std::exchange(subject, letter), letter);
  }
  subject_ = std::move(subject);
  subject_.parenthesised = false;
  result_ = std::move(result);
  has_reached_result_ = false;
  solution_.slips.clear();
}

void Sheet::adopt(std::size_t object) {
  const Object& named = scene().objects()[object];
  const std::optional<Value>& value = scene().value(object);
  if (value && !scene().defines(named.name)) locals_[named.name] = {*value, styles_->ink(object)};
}

void Sheet::bind(std::initializer_list<std::pair<std::string_view, Expr>> roles) {
  for (const auto& [role, expr] : roles) roles_.insert_or_assign(std::string(role), expr);
}

Expr Sheet::term(std::string_view formula) const {
  std::vector<Token> tokens;
  tokenise(formula, tokens);
  Parser parser(formula, tokens);
  Expr expr = parser.expression();
  parser.require_end();
  fill_roles(expr, roles_, true);
  return expr;
}

Value Sheet::value(std::string_view formula) const { return evaluate(term(formula), *this); }

int Sheet::sign(std::string_view formula) const {
  const Value found = value(formula);
  return found.is_defined() ? plumb::sign(found.number()) : 0;
}

bool Sheet::is_zero(std::string_view formula) const {
  const Value found = value(formula);
  if (!found.is_defined()) return false;
  return is_scalar(found.type) ? plumb::sign(found.number()) == 0 : geo::is_zero(found.vec());
}

bool Sheet::holds(std::string_view test) const {
  const Value found = value(test);
  return found.is_defined() && found.boolean();
}

bool Sheet::equals(std::string_view formula, const Value& other) const {
  return are_equal(value(formula), other);
}

Formula Sheet::prose(std::string_view text) const {
  Formula formula;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    formula += words(text.substr(0, open));
    formula += notation(term(text.substr(open + 1, close - open - 1)), *this).formula;
    text.remove_prefix(close + 1);
  }
  return formula += words(text);
}

void Sheet::step(const std::string& caption) {
  solution_.steps.push_back({prose(caption), {}, {}});
  last_caption_ = caption;
}

void Sheet::resume(const std::string& caption) {
  if (solution_.steps.empty() || caption != last_caption_) step(caption);
}

Hue Sheet::unused_hue() const {
  constexpr std::array kHues{Hue::Purple, Hue::Green, Hue::Pink, Hue::Gold, Hue::Sky};
  const auto uses = [&](Hue hue) {
    return std::ranges::count_if(roles_, [&](const auto& role) { return ink(role.second.text).hue == hue; });
  };
  return *std::ranges::min_element(kHues, {}, uses);
}

Expr Sheet::name_for(std::string_view role, Value value) {
  Expr name = name_at(std::string(role), {});
  // What the scene or an earlier line already calls by this name keeps it.
  const auto is_it = [&] {
    const std::optional<Value> held = name.text == subject_.text ? std::nullopt : try_evaluate(name, *this);
    return held && held->type == value.type && are_equal(*held, value);
  };
  if (!defines(name.text) || !is_it()) name.text = with_subscripts(role);
  // A scene that has OA calls its end A.
  while (defines(name.text) ? !is_it() : defines("O" + name.text)) name.text += "′";
  if (!defines(name.text)) {
    const Hue hue = has_coordinates(value.type) ? tint_.value_or(unused_hue()) : Hue::Ink;
    locals_[name.text] = {std::move(value), {hue, {}}};
  }
  bind({{role, name}});
  return name;
}

Expr Sheet::let(std::string_view role, const Expr& formula) {
  const Expr name = name_for(role, evaluate(formula, *this));
  Expr bare = abbreviated(formula);
  bare.parenthesised = false;
  remark(worked_line(name, avoids_code_ && has_code(bare) && !bare.calls(Fn::Cross2) ? name : bare, *this));
  return name;
}

Expr Sheet::given(std::string_view role, Value value) {
  value.evidence.reset();
  value.on_mesh.reset();
  const Expr name = name_for(role, std::move(value));
  show(name);
  return name;
}

void Sheet::show(const Expr& formula) {
  const Expr shown = abbreviated(formula);
  remark(worked_line(shown, shown, *this));
}

WorkedStep& Sheet::last_step() {
  // Where the scene names all that is given, taking it has begun no step.
  if (solution_.steps.empty()) step(tr("Start from what is given"));
  return solution_.steps.back();
}

void Sheet::remark(Formula line) { last_step().lines.push_back(std::move(line)); }

void Sheet::reach(const Value& value) {
  has_reached_result_ = value.is_defined() ? are_equal(value, result_) : !result_.is_defined();
  bind({{"it", subject_}});
}

void Sheet::answer(const Expr& formula) {
  const Expr shown = abbreviated(formula);
  const bool is_test = avoids_code_ && result_.type == Type::Boolean;
  if (avoids_code_ && has_code(shown)) {
    say_value(evaluate(formula, *this));
  } else {
    remark(worked_line(is_test ? shown : subject_, shown, *this));
  }
  reach(evaluate(formula, *this));
}

void Sheet::say_value(const Value& value) {
  const Ink colour = ink(subject_.text);
  const std::optional<std::string> equation = value.is_defined() ? brief_equation(value) : std::nullopt;
  if (avoids_code_ && value.is_defined() && (value.type == Type::Text || value.type == Type::Boolean)) {
    const std::string yes_or_no = value.type == Type::Boolean && value.boolean() ? tr("Yes") : tr("No");
    remark(words(value.type == Type::Text ? short_text(value) : yes_or_no, colour));
    return;
  }
  if (avoids_code_ && !equation && is_shape(value.type) && value.is_defined()) {
    remark(row({notation(subject_, *this).formula, symbol(":"), joint(), words(shape_name(value), colour)}));
    return;
  }
  if (!equation && ((value.type != Type::Text && value.type != Type::Boolean) || !value.is_defined())) {
    remark(worked_line(subject_, literal(value), *this));
    return;
  }
  const Formula shown =
      equation ? words(as_printed(*equation), colour) : notation(value, colour, false).formula;
  remark(row({notation(subject_, *this).formula, symbol(":"), joint(), shown}));
}

void Sheet::conclude(std::string_view formula) {
  const Value found = value(formula);
  say_value(found);
  reach(found);
}

void Sheet::state() {
  say_value(result_);
  reach(result_);
  has_reached_result_ = true;
}

void Sheet::give_up(const std::string& caption) {
  step(caption);
  say_value(result_);
  has_reached_result_ = !result_.is_defined();
}

void Sheet::draw(std::string_view formula, std::string_view role) {
  const Expr name = term(role);
  const auto local = locals_.find(name.text);
  if (name.kind != Expr::Kind::Name || local == locals_.end()) return;
  const bool is_drawn = std::ranges::any_of(solution_.steps, [&](const WorkedStep& earlier) {
    return std::ranges::find(earlier.drawn, name.text, &Sketch::label) != earlier.drawn.end();
  });
  if (!is_drawn) last_step().drawn.push_back({value(formula), local->second.ink.hue, name.text, false});
}

void Sheet::guide(std::string_view formula) {
  last_step().drawn.push_back({value(formula), Hue::Grey, {}, true});
}

void Sheet::slip(const std::string& text, std::string_view formula) {
  Value wrong = value(formula);
  if (wrong.is_defined() && !are_equal(wrong, result_))
    solution_.slips.push_back({plain_text(prose(text)), std::move(wrong)});
}

bool Sheet::defines(const std::string& name) const { return locals_.contains(name) || scene().defines(name); }

Value Sheet::value_of(const Expr& name) const {
  const auto local = locals_.find(name.text);
  return local != locals_.end() ? local->second.value : scene().value_of(name);
}

Ink Sheet::ink(const std::string& name) const {
  const auto local = locals_.find(name);
  return local != locals_.end() ? local->second.ink : styles_->ink(name);
}

}  // namespace plumb
