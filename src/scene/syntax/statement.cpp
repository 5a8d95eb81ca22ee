#include "scene/syntax/statement.h"

namespace plumb {
namespace {

/// The one list of what each kind of statement holds.
struct Collector {
  std::vector<const Expr*> found;
  std::vector<Wording>* wordings = nullptr;

  void operator()(const Expr& expr) { found.push_back(&expr); }
  template <class Item>
  void operator()(const std::optional<Item>& item) {
    if (item) (*this)(*item);
  }
  template <class Item>
  void operator()(const std::vector<Item>& items) {
    for (const Item& item : items) (*this)(item);
  }
  template <class... Items>
  void all(const Items&... items) {
    ((*this)(items), ...);
  }

  void operator()(const std::string& plain) const {
    if (wordings != nullptr) wordings->emplace_back(&plain);
  }
  void operator()(const Prose& prose) {
    if (wordings != nullptr) wordings->emplace_back(&prose);
    all(prose.parts);
  }
  void operator()(const ProsePart& part) {
    if (part.kind != ProsePart::Kind::Words) all(part.expr);
  }
  void operator()(const Definition& s) { all(s.value); }
  void operator()(const Condition& s) { all(s.value); }
  void operator()(const Unknowns& /*has a Definition for each*/) {}
  void operator()(const Expectation& s) { all(s.actual, s.expected, s.tolerance); }
  void operator()(const View& s) { all(s.from_and_to, s.cutaway_level); }
  void operator()(const Style& s) { all(s.names, s.appearance.label); }
  void operator()(const Decoration& s) { all(s.value, s.appearance.label); }
  void operator()(const Passage& s) { all(s.prose); }
  void operator()(const Result& s) {
    all(s.caption);
    std::visit(*this, s.shown);
  }
  void operator()(const Step::Line& s) { all(s.subject, s.formula); }
  void operator()(const Step& s) { all(s.caption, s.lines); }
  void operator()(const Preset& s) { all(s.label, s.view); }
  void operator()(const Walk& s) { all(s.who, s.ground, s.yaw, s.pitch, s.step, s.slope, s.size); }
  void operator()(const Magnifier& s) { all(s.subject, s.point); }
  void operator()(const Exercise::Drag& s) { all(s.who, s.goal); }
  void operator()(const Exercise& s) { all(s.prompt, s.key, s.drag); }
  void operator()(const Variation& s) { all(s.names, s.range, s.choices); }
  void operator()(const NamedSlip& s) { all(s.text, s.value); }
  void operator()(const FormatVersion& /*none*/) {}
  void operator()(const UpAxis& /*none*/) {}
  void operator()(const RightHanded& /*none*/) {}
  void operator()(const Title& s) { all(s.full, s.brief); }
};

}  // namespace

std::vector<const Expr*> expressions_of(const Statement& statement) {
  Collector collector;
  std::visit(collector, statement.body);
  collector(statement.condition);
  return collector.found;
}

std::vector<Wording> wordings_of(const Statement& statement) {
  std::vector<Wording> wordings;
  std::visit(Collector{{}, &wordings}, statement.body);
  return wordings;
}

}  // namespace plumb
