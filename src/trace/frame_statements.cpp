#include "trace/frame_statements.h"

#include <algorithm>

#include "scene/limits.h"
#include "scene/syntax/exercise_parser.h"
#include "scene/syntax/parser.h"
#include "text/language.h"
#include "trace/foreign_syntax.h"
#include "trace/lines.h"
#include "trace/name_paths.h"
#include "trace/outline.h"

namespace plumb {
namespace {

/// Writes each `prev(NAME)` as the one name `prev'NAME'`, which leaves every column where it was.
std::string with_prev_as_names(std::string_view line) {
  std::vector<Token> tokens;
  tokenise(line, tokens);
  std::string result(line);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (!tokens[i].is("prev") || !tokens[i + 1].is("(")) continue;
    if (i + 3 >= tokens.size() || tokens[i + 2].kind != Token::Kind::Name || !tokens[i + 3].is(")"))
      throw LineError(tokens[i].begin, tr("prev takes one name, as in prev(P)"));
    const std::size_t size = tokens[i + 3].end - tokens[i].begin;
    std::string name = "prev'" + tokens[i + 2].text;
    name.resize(size, '\'');
    result.replace(tokens[i].begin, size, name);
  }
  return result;
}

/// Whether the line starts with that word, and does not define it.
bool is_statement(const std::vector<Token>& tokens, std::string_view word) {
  return tokens.size() > 2 && tokens[0].is(word) && !tokens[1].is("=") && !tokens[1].is(":");
}

}  // namespace

std::optional<std::string_view> name_in_prev(std::string_view name) {
  constexpr std::string_view kPrefix = "prev'";
  if (!name.starts_with(kPrefix) || !name.ends_with('\'')) return std::nullopt;
  name.remove_prefix(kPrefix.size());
  return name.substr(0, name.find_last_not_of('\'') + 1);
}

void Block::append(std::string text, std::size_t first_line, const std::vector<MeshBody>& bodies) {
  const std::size_t start = text_.size();
  if (start == 0) entries_.reserve(static_cast<std::size_t>(std::ranges::count(text, '\n')));
  text_ = std::move(text_) + std::move(text);
  auto body = bodies.begin();
  std::size_t number = first_line;
  for (std::string_view rest = std::string_view(text_).substr(start); !rest.empty(); ++number) {
    std::string_view line = take_line(rest);
    std::string_view content = line;
    if (is_at_end(content)) continue;
    Entry entry{number, static_cast<std::uint32_t>(line.data() - text_.data()),
                static_cast<std::uint32_t>(line.size())};
    const bool is_plain = content.size() == line.size() && line.size() <= kMaxLineBytes;
    take_out_path(entry, line);
    std::optional<Outline> outline = is_plain ? outline_of(line) : std::nullopt;
    if (const std::optional<std::string> ours =
            outline || line.size() > kMaxLineBytes ? std::nullopt : respelled(content)) {
      line = hold_respelled(entry, *ours);
      outline = outline_of(line);
    }
    if (outline) {
      entry.kind = Kind::Outline;
      entry.detail = static_cast<std::uint32_t>(outline->name.size());
      entry.type = outline->type;
      entry.has_nan = outline->has_nan();
      entry.is_body = !outline->model.empty();
    } else if (frame_line(line)) {
      continue;
    } else if (trace_version(line)) {
      header_line_ = number;
      continue;
    } else {
      entry.detail = static_cast<std::uint32_t>(details_.size());
      Detail& detail = details_.emplace_back();
      if (body != bodies.end() && body->line == number) {
        detail.body = *body;
        number += (body++)->line_count;
      }
      entry.kind = parse_with_any_paths(line, detail);
    }
    entries_.push_back(entry);
  }
}

void Block::append(const Block& other, std::size_t entry) {
  const MeshBody* body = other.body(entry);
  const std::size_t count = entries_.size();
  append(std::string(other.text(entry)), other.entries_[entry].line,
         body != nullptr ? std::vector{*body} : std::vector<MeshBody>());
  if (entries_.size() == count) return;
  if (other.entries_[entry].is_respelled && !entries_.back().is_respelled)
    hold_respelled(entries_.back(), text(count));
  if (other.entries_[entry].path == 0) return;
  entries_.back().path = static_cast<std::uint32_t>(paths_.size());
  paths_ += other.path(entry);
}

void Block::take_out_path(Entry& entry, std::string_view line) {
  const std::string_view path = defined_path(line);
  if (path.empty()) return;
  entry.path = static_cast<std::uint32_t>(paths_.size());
  paths_ += path;
  const auto first = text_.begin() + (path.data() - text_.data());
  std::replace(first, first + std::ssize(path), '/', '_');
}

Block::Kind Block::parse_with_any_paths(std::string_view line, Detail& detail) {
  Kind kind = parse(line, detail);
  const std::string joined = line.substr(0, line.rfind('#')).find('/') == std::string_view::npos
                                 ? std::string(line)
                                 : with_paths_as_names(line, [](std::string_view /*path*/) { return true; });
  detail.has_slashes = joined != line;
  if (detail.has_slashes && detail.parsed.error) {
    Detail other{{}, detail.body, true};
    const Kind other_kind = parse(joined, other);
    // The error that comes later in the line is the one that is not about a slash.
    if (!other.parsed.error || other.parsed.error->offset() > detail.parsed.error->offset()) {
      detail = std::move(other);
      kind = other_kind;
    }
  }
  uses_prev_ = uses_prev_ || detail.uses_prev;
  return kind;
}

std::optional<ParsedLine> Block::parsed_as(std::size_t entry, std::string_view line) const {
  Detail other;
  const bool is_alike = parse(line, other) == entries_[entry].kind && !other.parsed.error;
  return is_alike ? std::optional(std::move(other.parsed)) : std::nullopt;
}

std::string_view Block::hold_respelled(Entry& entry, std::string_view line) {
  entry.is_respelled = true;
  entry.begin = static_cast<std::uint32_t>(respelled_.size());
  entry.size = static_cast<std::uint32_t>(line.size());
  return std::string_view(respelled_ += line).substr(entry.begin);
}

Block::Kind Block::parse(std::string_view line, Detail& detail) {
  const std::optional<MeshLine> mesh = mesh_line(line);
  if (mesh && detail.body) {
    detail.parsed.statement = Statement{0, Definition{std::string(mesh->name), 0, {}}, {}};
    return Kind::Mesh;
  }
  try {
    const std::string plain =
        line.find("prev") == std::string_view::npos ? std::string(line) : with_prev_as_names(line);
    detail.uses_prev = plain != line;
    std::vector<Token> tokens;
    if (plain.find("claim") != std::string::npos || plain.find("note") != std::string::npos ||
        plain.find("mesh") != std::string::npos || plain.find("hull") != std::string::npos ||
        plain.find("frame") != std::string::npos)
      tokenise(plain, tokens);
    if (is_statement(tokens, "claim")) {
      Parser parser(plain, tokens);
      parser.take();
      detail.parsed.statement = Statement{0, parse_expectation(parser), {}};
      parser.require_end();
      return Kind::Claim;
    }
    if (is_statement(tokens, "note") && tokens.size() == 3 && tokens[1].kind == Token::Kind::String) {
      detail.parsed.statement = Statement{0, Passage{Passage::Role::Note, {tokens[1].text, {}}}, {}};
      return Kind::Note;
    }
    if (is_statement(tokens, "mesh") && !tokens[1].is("("))
      throw LineError(0, tr("a mesh is recorded as 'mesh NAME VERTICES TRIANGLES', with those two counts"));
    if (is_statement(tokens, "hull") && tokens[1].kind == Token::Kind::Name)
      throw LineError(0, tr("a hull is recorded as 'hull NAME VERTICES', with that count"));
    if (is_statement(tokens, "frame"))
      throw LineError(tokens[1].begin,
                      tr("only a whole number may follow 'frame'; put anything else after #"));
    detail.parsed = parse_line(plain);
    const std::optional<Statement>& read = detail.parsed.statement;
    if (read &&
        (std::holds_alternative<Unknowns>(read->body) || std::holds_alternative<Condition>(read->body)))
      throw LineError(0, tr("a trace cannot solve for unknowns; do that in a scene"));
  } catch (const LineError& error) {
    detail.parsed = {{}, error};
  }
  if (!detail.parsed.statement) return Kind::Other;
  if (std::holds_alternative<Expectation>(detail.parsed.statement->body)) return Kind::Expect;
  if (!std::holds_alternative<Definition>(detail.parsed.statement->body)) return Kind::Other;
  return mesh ? Kind::Mesh : Kind::Definition;
}

std::string_view Block::name(std::size_t entry) const {
  if (entries_[entry].kind == Kind::Outline) return text(entry).substr(0, entries_[entry].detail);
  const std::optional<Statement>& statement = parsed(entry).statement;
  const auto* definition = statement ? std::get_if<Definition>(&statement->body) : nullptr;
  return definition != nullptr ? std::string_view(definition->name) : std::string_view();
}

std::string_view Block::path(std::size_t entry) const {
  const std::uint32_t at = entries_[entry].path;
  return at == 0 ? name(entry) : std::string_view(paths_).substr(at, name(entry).size());
}

const MeshBody* Block::body(std::size_t entry) const {
  if (entries_[entry].kind != Kind::Mesh) return nullptr;
  const std::optional<MeshBody>& found = details_[entries_[entry].detail].body;
  return found ? &*found : nullptr;
}

}  // namespace plumb
