#include "trace/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "scene/functions/function_table.h"
#include "scene/scene_file.h"
#include "text/language.h"
#include "trace/frame_scene.h"

namespace plumb {
namespace {

constexpr std::chrono::milliseconds kMeshSlice(25);

/// Ends an attempt at a frame, from deep in its evaluation.
class MeshIsLoading : public std::exception {};

std::vector<const Bindings*> pointers_to(const std::vector<std::shared_ptr<const Bindings>>& layers) {
  std::vector<const Bindings*> pointers;
  pointers.reserve(layers.size());
  for (const std::shared_ptr<const Bindings>& layer : layers) pointers.push_back(layer.get());
  return pointers;
}

/// Whether a line before the first frame is about what the frames record. `seen` holds those lines as rules.
bool waits_for_frames(const Bindings& seen, std::size_t entry) {
  const Block::Kind kind = seen.block()->entries()[entry].kind;
  return kind == Block::Kind::Expect ||
         (kind == Block::Kind::Definition && !seen.value(entry).lineage.missing.empty());
}

/// Whether the line is a test with no `expect`, whose failure nothing would report.
bool is_bare_test(const Block& block, std::size_t entry) {
  if (block.entries()[entry].kind != Block::Kind::Definition || !block.name(entry).empty()) return false;
  const std::optional<Statement>& statement = block.parsed(entry).statement;
  if (!statement) return false;
  const std::optional<Expr>& expr = std::get<Definition>(statement->body).value;
  if (expr && expr->kind == Expr::Kind::Equations) {  // It is a shape only if it has x, y or z.
    bool has_axis = false;
    for_each_name(*expr, [&](const Expr& name) {
      has_axis |= name.text == "x" || name.text == "y" || name.text == "z";
    });
    return !has_axis;
  }
  return expr && expr->function != nullptr && expr->function->front().result == Type::Boolean;
}

/// The lines of a file of rules, with any endings, and with `expect` before each bare test.
std::string spelled_out(std::string_view rules) {
  std::string text;
  while (!rules.empty()) {
    const std::string line(rules.substr(0, rules.find_first_of("\r\n")));
    rules.remove_prefix(line.size());
    const std::size_t after_returns = rules.find_first_not_of('\r');
    const bool has_newline = after_returns != std::string_view::npos && rules[after_returns] == '\n';
    rules.remove_prefix(has_newline ? after_returns + 1 : std::min<std::size_t>(1, rules.size()));
    Block block;
    block.append(line, 1);
    text.append(!block.entries().empty() && is_bare_test(block, 0) ? "expect " : "").append(line) += '\n';
  }
  return text;
}

}  // namespace

std::string rules_file_of(const std::string& trace) { return trace + ".rules"; }

std::string read_rules(const std::string& file) {
  try {
    return read_scene_file(file);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot open {}: {}", file, error.what()));
  }
}

std::string as_rule(const std::string& line) {
  Block block;
  block.append(line, 1);
  const bool is_bare =
      !block.entries().empty() && block.entries()[0].kind == Block::Kind::Definition && block.name(0).empty();
  return is_bare ? "expect " + line : line;
}

FrameReader::FrameReader(Trace& trace, const std::vector<Rules>& rules)
    : trace_(trace), meshes_(trace.folder), rules_(1) {
  surroundings_.meshes = &meshes_;
  surroundings_.roster = &trace.index.roster();
  surroundings_.load = [this](const Place& place, const std::function<Evaluated(MeshStore&)>& evaluate) {
    return load(place, evaluate);
  };
  for (const Rules& some : rules) {
    auto block = std::make_shared<Block>(some.file);
    block->append(spelled_out(some.text), 1);
    rules_.push_back(std::move(block));
  }
}

Evaluated FrameReader::load(const Place& place, const std::function<Evaluated(MeshStore&)>& evaluate) {
  while (true) {
    if (std::optional<Evaluated> mesh =
            trace_.meshes.load(place, evaluate, trace_.index.bytes(), generation_)) {
      if (is_preparing_) prepared_meshes_.push_back(*mesh);
      return std::move(*mesh);
    }
    trace_.meshes.work(kMeshSlice);
    if (is_preparing_) throw MeshIsLoading();
  }
}

bool FrameReader::prepare(std::size_t index) {
  if (has_threads()) return true;
  const std::vector<Evaluated> held_meanwhile = std::exchange(prepared_meshes_, {});
  is_preparing_ = true;
  try {
    for_each_definition(frame(index), [](const Place& place) {
      if (place.about().kind == Block::Kind::Mesh) static_cast<void>(place.bindings->value(place.entry));
    });
    is_last_prepared_ = true;
    prepared_meshes_.clear();
  } catch (const MeshIsLoading&) {
    is_last_prepared_ = false;
  } catch (...) {
    is_preparing_ = false;
    throw;
  }
  is_preparing_ = false;
  return is_last_prepared_;
}

std::string FrameReader::bytes(std::uint64_t begin, std::uint64_t end) {
  constexpr std::uint64_t kBuffer = 1U << 16U;
  if (end - begin > kBuffer / 2) return trace_.index.bytes().read(begin, end - begin);
  if (begin < buffered_from_ || end > buffered_from_ + buffered_.size()) {
    // A trail reads backwards, and everything else forwards.
    buffered_from_ = begin < buffered_from_ ? end - std::min(end, kBuffer) : begin;
    buffered_ = trace_.index.bytes().read(buffered_from_,
                                          std::min(kBuffer, std::max(indexed_, end) - buffered_from_));
  }
  return part_of(buffered_, begin - buffered_from_, end - begin);
}

std::optional<std::string> FrameReader::text(const FrameExtent& extent, std::size_t limit) {
  std::uint64_t size = extent.end - extent.begin;
  for (const MeshBody& body : extent.bodies) size -= body.end - body.begin;
  if (size > limit) return std::nullopt;
  if (extent.bodies.empty()) return bytes(extent.begin, extent.end);
  std::string text;
  std::uint64_t at = extent.begin;
  for (const MeshBody& body : extent.bodies) text += bytes(std::exchange(at, body.end), body.begin);
  return text + bytes(at, extent.end);
}

std::shared_ptr<const Bindings> FrameReader::held(const HeldMesh& mesh) {
  std::shared_ptr<const Bindings>& known = held_[mesh.begin];
  if (known) return known;
  auto block = std::make_shared<Block>();
  block->append(mesh.text, mesh.line, mesh.body ? std::vector{*mesh.body} : std::vector<MeshBody>());
  known = std::make_shared<const Bindings>(block, Bindings::Role::Lasting, pointers_to({opening_}), nullptr,
                                           surroundings_);
  return known;
}

void FrameReader::read_opening() {
  const FrameExtent extent = trace_.index.extent(0).value_or(FrameExtent{});
  if (opening_end_ == extent.end) return;
  last_.reset();
  held_.clear();
  std::optional<std::string> lines = text(extent, kMaxFrameBytes);
  if (!lines)
    throw std::runtime_error(tr("frame {} is larger than the limit of {} MiB", 0, kMaxFrameBytes >> 20U));
  auto whole = std::make_shared<Block>();
  whole->append(std::move(*lines), extent.line, extent.bodies);
  const Bindings seen(whole, Bindings::Role::Rules, {}, nullptr, surroundings_);
  auto lasting = std::make_shared<Block>();
  auto rules = std::make_shared<Block>();
  for (std::size_t entry = 0; entry < whole->entries().size(); ++entry) {
    if (!waits_for_frames(seen, entry)) continue;
    if (is_bare_test(*whole, entry)) {
      rules->append(fmt::format("expect {}", whole->text(entry)), whole->entries()[entry].line);
    } else {
      rules->append(*whole, entry);
    }
  }
  for (std::size_t entry = 0; entry < whole->entries().size() && !rules->entries().empty(); ++entry) {
    if (!waits_for_frames(seen, entry)) lasting->append(*whole, entry);
  }
  opening_ =
      std::make_shared<const Bindings>(rules->entries().empty() ? whole : lasting, Bindings::Role::Lasting,
                                       std::vector<const Bindings*>(), nullptr, surroundings_);
  rules_[0] = std::move(rules);
  opening_end_ = extent.end;
}

Frame FrameReader::build(std::size_t index, bool looks_back) {
  const std::optional<FrameExtent> extent = trace_.index.extent(index);
  if (!extent) throw std::runtime_error(tr("there is no frame {}", index));
  Frame frame{index, trace_.index.number_of(index), {opening_}, 0, {}};
  auto own = std::make_shared<Block>();
  if (index > 0) {
    std::optional<std::string> lines = text(*extent, kMaxFrameBytes);
    if (!lines)
      throw std::runtime_error(
          tr("frame {} is larger than the limit of {} MiB", frame.number, kMaxFrameBytes >> 20U));
    own->append(std::move(*lines), extent->line, extent->bodies);
  }
  const bool uses_prev =
      own->uses_prev() || std::ranges::any_of(rules_, [](const auto& block) { return block->uses_prev(); });
  has_looked_back_ = has_looked_back_ || uses_prev;
  if (looks_back && uses_prev && index > 0) {
    const bool is_at_hand = last_ && last_->index + 1 == index && last_end_ == extent->begin;
    frame.earlier = is_at_hand ? last_->layers : build(index - 1, false).layers;
  }
  const Bindings* previous = frame.earlier.empty() ? nullptr : frame.earlier.back().get();
  const auto add = [&](std::shared_ptr<const Block> block, Bindings::Role role) {
    frame.layers.push_back(std::make_shared<const Bindings>(std::move(block), role, pointers_to(frame.layers),
                                                            previous, surroundings_));
  };
  for (const HeldMesh& mesh : extent->held) frame.layers.push_back(held(mesh));
  if (index > 0) {
    frame.own = frame.layers.size();
    add(std::move(own), Bindings::Role::Frame);
  }
  for (const std::shared_ptr<const Block>& block : rules_) {
    if (!block->entries().empty()) add(block, Bindings::Role::Rules);
  }
  if (looks_back) last_end_ = extent->end;
  return frame;
}

const Frame& FrameReader::frame(std::size_t index) {
  if (std::exchange(is_last_prepared_, false) && last_ && last_->index == index) return *last_;
  const TraceIndex::State state = trace_.index.state();
  if (std::exchange(generation_, state.generation) != state.generation) {
    opening_end_.reset();
    buffered_.clear();
  }
  indexed_ = state.bytes;
  surroundings_.up = state.up;
  surroundings_.cut_line = state.cut_line;
  meshes_.begin_round();
  read_opening();
  if (last_ && (last_->index + 1 != index || !has_looked_back_))
    last_.reset();  // A large frame is let go before the next is read.
  last_ = build(index, true);
  std::erase_if(held_, [](const auto& known) { return known.second.use_count() == 1; });
  return *last_;
}

}  // namespace plumb
