#include "scene/translation.h"

#include <algorithm>
#include <map>
#include <set>

#include "scene/syntax/lexer.h"
#include "scene/syntax/presentation_parser.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Prose cut at the names in its placeholders. A rename changes the names, and leaves the outline.
struct Cut {
  std::string outline;
  std::vector<std::string> names;
};

constexpr char kGap = '\n';

Cut cut_at_names(const std::string& text) {
  std::map<std::size_t, std::string> places;
  try {
    for (const ProsePart& part : parse_prose(text, 0).parts) {
      for_each_name(part.expr,
                    [&](const Expr& name) { places[text.find(name.text, name.begin)] = name.text; });
    }
  } catch (const LineError&) {
    return {text, {}};
  }
  Cut cut;
  std::size_t at = 0;
  for (const auto& [place, name] : places) {
    if (place == std::string::npos || place < at) continue;
    cut.outline += text.substr(at, place - at) + kGap;
    cut.names.push_back(name);
    at = place + name.size();
  }
  cut.outline += text.substr(at);
  return cut;
}

std::string renamed(const std::string& text, const std::map<std::string, std::string>& new_names) {
  const Cut cut = cut_at_names(text);
  std::string result;
  auto name = cut.names.begin();
  for (const char c : cut.outline) {
    if (c != kGap) {
      result += c;
      continue;
    }
    result += new_names.contains(*name) ? new_names.at(*name) : *name;
    ++name;
  }
  return result;
}

std::string_view code_of(const ProsePart& part, std::string_view text) {
  return text.substr(part.expr.begin, part.expr.end - part.expr.begin);
}

/// An input method gives ｛＝A｝ for {=A}. What follows a bar may be words, which stay as they are.
std::string with_plain_placeholders(std::string_view text) {
  std::string plain;
  bool is_code = false;
  char32_t last = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t typed = next_character(text, at);
    const char32_t c = plain_character(typed);
    const bool is_full_width = typed >= U'！' && typed <= U'～';
    append_character(plain, is_full_width && (is_code || c == '{' || c == '}') ? c : typed);
    if (c == '{' || c == '}' || c == '|' || c == '"') is_code = c == '{' && (last != '{' || !is_code);
    last = c;
  }
  return plain;
}

/// The names in each different live value, by its code.
std::map<std::string_view, std::set<std::string>> live_values_of(const Prose& prose) {
  std::map<std::string_view, std::set<std::string>> values;
  for (const ProsePart& part : prose.parts) {
    if (part.kind != ProsePart::Kind::Value) continue;
    std::set<std::string>& names = values[code_of(part, prose.source)];
    for_each_name(part.expr, [&](const Expr& name) { names.insert(name.text); });
  }
  return values;
}

/// The code of a live value that the translation lacks, if any. Another formula in the same names may stand
/// for one, since a formula can have words in it.
std::optional<std::string> dropped_value(const Prose& source, const Prose& translation) {
  auto wanted = live_values_of(source);
  auto offered = live_values_of(translation);
  std::erase_if(wanted, [&](const auto& value) { return offered.erase(value.first) > 0; });
  for (const auto& value : wanted) {
    const auto other =
        std::ranges::find_if(offered, [&](const auto& one) { return one.second == value.second; });
    if (other == offered.end()) return std::string(value.first);
    offered.erase(other);
  }
  return std::nullopt;
}

const std::string& source_of(const Wording& wording) {
  const auto* const* prose = std::get_if<const Prose*>(&wording);
  return prose != nullptr ? (*prose)->source : *std::get<const std::string*>(wording);
}

/// gettext refuses a file that has one string twice, so the translation that is not used becomes a comment.
void absorb_duplicate(PoEntry& kept, PoEntry other) {
  if (!kept.is_usable() && (other.is_usable() || kept.translation.empty())) std::swap(kept, other);
  const bool has_own_text = !other.translation.empty() && other.translation != kept.translation;
  std::erase_if(other.comments,
                [&](const std::string& line) { return !has_own_text && line.starts_with("#,"); });
  std::vector<std::string> lines = other.comments;
  if (has_own_text) {
    lines.clear();
    other.is_obsolete = false;
    const std::string text = po_text(other);
    for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1)
      lines.push_back("# " + text.substr(at, text.find('\n', at) - at));
  }
  kept.comments.insert(kept.comments.begin(), lines.begin(), lines.end());
}

}  // namespace

Translation::Translation(std::string file, PoFile contents)
    : file_(std::move(file)), contents_(std::move(contents)) {
  for (PoEntry entry : contents_.entries) {
    if (!entry.is_usable()) continue;
    // A scene's string is one line.
    std::ranges::replace_if(
        entry.translation, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    by_source_.try_emplace(entry.source, entry);
  }
}

std::optional<Diagnostic> Translation::refusal() const {
  if (!read_failure.empty()) return Diagnostic{1, 0, read_failure, false, file_};
  if (contents_.problem.empty()) return std::nullopt;
  return Diagnostic{contents_.problem_line, 0, tr(contents_.problem), false, file_};
}

const std::string& Translation::of(const std::string& plain) const {
  const auto found = by_source_.find(plain);
  return found != by_source_.end() ? found->second.translation : plain;
}

std::vector<Translation::Rendering> Translation::renderings_of(const std::string& source) const {
  std::vector<Rendering> all;
  const auto add = [&](const PoEntry& entry, const std::map<std::string, std::string>& new_names) {
    Rendering& made = all.emplace_back();
    made.line = entry.line;
    for (const auto& names : new_names) made.old_names.push_back(names.first);
    try {
      const std::string plain = with_plain_placeholders(entry.translation);
      made.prose = parse_prose(new_names.empty() ? plain : renamed(plain, new_names), 0);
      const Prose original = parse_prose(source, 0);
      if (const std::optional<std::string> code = dropped_value(original, made.prose))
        made.syntax_error = tr("it leaves out {{={}}}", *code);
      std::set<std::string_view> known;
      for (const ProsePart& part : original.parts) known.insert(code_of(part, source));
      for (std::size_t i = 0; i < made.prose.parts.size(); ++i) {
        const ProsePart& part = made.prose.parts[i];
        if (part.kind != ProsePart::Kind::Words && !known.contains(code_of(part, made.prose.source)))
          made.own_parts.push_back(i);
      }
    } catch (const LineError& error) {
      made.syntax_error = error.what();
    }
  };
  if (const auto exact = by_source_.find(source); exact != by_source_.end()) {
    add(exact->second, {});
    return all;
  }
  if (!by_outline_) {
    by_outline_.emplace();
    for (const auto& known : by_source_) by_outline_->emplace(cut_at_names(known.first).outline, known.first);
  }
  const Cut now = cut_at_names(source);
  for (auto [match, end] = by_outline_->equal_range(now.outline); match != end; ++match) {
    const Cut before = cut_at_names(match->second);
    std::map<std::string, std::string> new_names;
    for (std::size_t i = 0; i < std::min(before.names.size(), now.names.size()); ++i) {
      if (before.names[i] != now.names[i]) new_names[before.names[i]] = now.names[i];
    }
    if (!new_names.empty()) add(by_source_.at(match->second), new_names);
  }
  std::ranges::sort(all, {}, [](const Rendering& one) { return std::pair(one.old_names.size(), one.line); });
  return all;
}

const Translation::Rendering* Translation::rendering_for(const Prose& prose, const Scene& scene) const {
  const auto [kept, is_new] = renderings_.try_emplace(prose.source);
  if (is_new) kept->second = renderings_of(prose.source);
  for (const Rendering& one : kept->second) {
    if (std::ranges::none_of(one.old_names, [&](const std::string& name) { return scene.defines(name); }))
      return &one;
  }
  return nullptr;
}

std::string Translation::problem_with(const Rendering& rendering, const Scene& scene) {
  try {
    for (const std::size_t part : rendering.own_parts) evaluate(rendering.prose.parts[part].expr, scene);
  } catch (const LineError& error) {
    return error.what();
  }
  return rendering.syntax_error;
}

const Prose& Translation::of(const Prose& prose, const Scene& scene) const {
  const Rendering* found = rendering_for(prose, scene);
  return found != nullptr && problem_with(*found, scene).empty() ? found->prose : prose;
}

void Translation::add_problems(const Scene& scene, std::vector<Diagnostic>& all) const {
  if (const std::optional<Diagnostic> whole = refusal())
    all.push_back({whole->line, 0, tr("the translation is not used: {}", whole->message), true, file_});
  std::map<std::size_t, std::string> by_line;
  for (const Statement& statement : scene.statements()) {
    if (scene.is_bad(statement.line)) continue;
    for (const Wording& wording : wordings_of(statement)) {
      const auto* const* prose = std::get_if<const Prose*>(&wording);
      const Rendering* found = prose != nullptr ? rendering_for(**prose, scene) : nullptr;
      if (std::string problem = found != nullptr ? problem_with(*found, scene) : ""; !problem.empty())
        by_line[found->line] = std::move(problem);
    }
  }
  for (const auto& [line, problem] : by_line)
    all.push_back({line, 0, tr("this entry is not used: {}", problem), true, file_});
}

const std::string& Scene::translated(const std::string& plain) const {
  return translation_ ? translation_->of(plain) : plain;
}

const Prose& Scene::translated(const Prose& prose) const {
  return translation_ ? translation_->of(prose, *this) : prose;
}

std::string po_template(const Scene& scene, const std::vector<PoEntry>& existing,
                        std::string_view language_code) {
  std::map<std::string, std::vector<PoEntry>> by_source;  // One for each context.
  for (const PoEntry& entry : existing) {
    std::vector<PoEntry>& known = by_source[entry.source];
    if (const auto same = std::ranges::find(known, entry.context, &PoEntry::context); same != known.end()) {
      absorb_duplicate(*same, entry);
    } else {
      known.push_back(entry);
    }
  }
  if (by_source[""].empty()) by_source[""].emplace_back();
  PoEntry& header = by_source[""].front();
  if (header.translation.empty()) {
    header.translation = fmt::format(
        "Language: {}\nMIME-Version: 1.0\nContent-Type: text/plain; "
        "charset=UTF-8\nContent-Transfer-Encoding: 8bit\n",
        language_code);
  }
  std::string text;
  std::set<std::string> written;
  const auto write = [&](const std::string& source) {
    if (!written.insert(source).second) return;
    std::vector<PoEntry>& entries = by_source[source];
    if (entries.empty()) entries.emplace_back().source = source;
    for (PoEntry& entry : entries) {
      entry.is_obsolete = false;
      text.append(text.empty() ? "" : "\n").append(po_text(entry));
    }
  };
  write("");
  for (const Statement& statement : scene.statements()) {
    for (const Wording& wording : wordings_of(statement)) write(source_of(wording));
  }
  for (auto& [source, entries] : by_source) {
    for (PoEntry& entry : entries) {
      entry.is_obsolete = true;
      if (!written.contains(source) && (!entry.translation.empty() || !entry.comments.empty()))
        text.append("\n").append(po_text(entry));
    }
  }
  return text;
}

}  // namespace plumb
