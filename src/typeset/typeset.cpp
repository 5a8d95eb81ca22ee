#include "typeset/typeset.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "text/utf8.h"
#include "typeset/line_breaks.h"

namespace plumb {
namespace {

using Kind = Formula::Kind;

// Proportions, in ems.
constexpr float kAscent = 0.80F;
constexpr float kDescent = 0.22F;
constexpr float kBarHeight = 0.30F;
constexpr float kLeading = 0.42F;
constexpr float kSmallestShrink = 0.6F;

/// Laid-out content, measured from the left end of its baseline.
struct Block {
  Typeset content;
  float width = 0;
  float ascent = 0;
  float descent = 0;

  void place(Block other, float x, float y) {
    for (TextRun& run : other.content.runs) {
      run.x += x;
      run.baseline += y;
      content.runs.push_back(std::move(run));
    }
    for (PenStroke& stroke : other.content.strokes) {
      for (auto& point : stroke.points) point = {point[0] + x, point[1] + y};
      content.strokes.push_back(std::move(stroke));
    }
    width = std::max(width, x + other.width);
    ascent = std::max(ascent, other.ascent - y);
    descent = std::max(descent, other.descent + y);
  }
  void append(Block other) { place(std::move(other), width, 0); }
};

class Setter {
 public:
  Setter(Fonts& fonts, TextStyle style) : fonts_(fonts), style_(style) {}

  [[nodiscard]] Setter scaled(float factor) const { return {fonts_, {style_.size * factor, style_.weight}}; }

  [[nodiscard]] Block set(const Formula& formula) const {
    switch (formula.kind) {
      case Kind::Fraction: return set_fraction(formula);
      case Kind::Radical: return set_radical(formula);
      case Kind::Fenced: return set_fenced(formula);
      case Kind::Matrix: return set_matrix(formula);
      case Kind::Column: return set_column(formula);
      case Kind::Arrowed: return set_arrowed(formula);
      case Kind::Power: {
        Block block = set(formula.parts[0]);
        block.place(scaled(0.72F).set(formula.parts[1]), block.width + em(0.03F), em(0.42F) - block.ascent);
        return block;
      }
      case Kind::Row: {
        Block block;
        for (const Formula& part : formula.parts) block.append(set(part));
        return block;
      }
      default: return set_text(formula.text, formula.ink);
    }
  }

  [[nodiscard]] Block set_text(const std::string& text, Ink ink) const {
    Block block{{}, fonts_.width(text, style_), em(kAscent), em(kDescent)};
    if (text != " ") block.content.runs.push_back({text, style_, ink, 0, 0, block.width});
    return block;
  }

  [[nodiscard]] float em(float ems) const { return ems * style_.size; }

 private:
  [[nodiscard]] float pen() const { return std::max(1.0F, em(style_.weight == Weight::Bold ? 0.1F : 0.07F)); }

  [[nodiscard]] Block set_fraction(const Formula& formula) const {
    Block top = set(formula.parts[0]);
    Block bottom = set(formula.parts[1]);
    Block block;
    block.width = std::max(top.width, bottom.width) + em(0.5F);
    const float bar = -std::round(em(kBarHeight));
    const std::array top_at{(block.width - top.width) / 2, bar - em(0.16F) - top.descent};
    const std::array bottom_at{(block.width - bottom.width) / 2, bar + em(0.22F) + bottom.ascent};
    block.place(std::move(top), top_at[0], top_at[1]);
    block.place(std::move(bottom), bottom_at[0], bottom_at[1]);
    block.content.strokes.push_back({{{em(0.08F), bar}, {block.width - em(0.08F), bar}}, pen(), formula.ink});
    return block;
  }

  [[nodiscard]] Block set_radical(const Formula& formula) const {
    Block block;
    block.place(set(formula.parts[0]), em(0.62F), 0);
    const float top = -std::round(block.ascent + em(0.14F));
    const float foot = block.descent - em(0.14F);
    block.width += em(0.1F);
    block.content.strokes.push_back({{{em(0.04F), foot - em(0.36F)},
                                      {em(0.14F), foot - em(0.42F)},
                                      {em(0.31F), foot},
                                      {em(0.55F), top},
                                      {block.width - em(0.04F), top}},
                                     pen(),
                                     formula.ink});
    block.ascent = em(0.04F) - top;
    return block;
  }

  /// Its entries are a little smaller, and each column is flush right.
  [[nodiscard]] Block set_matrix(const Formula& formula) const {
    std::vector<std::vector<Block>> rows;
    std::vector<float> rights(formula.parts[0].parts.size());
    for (const Formula& entries : formula.parts) {
      std::vector<Block>& blocks = rows.emplace_back();
      for (const Formula& entry : entries.parts) {
        blocks.push_back(scaled(0.9F).set(entry));
        rights[blocks.size() - 1] = std::max(rights[blocks.size() - 1], blocks.back().width);
      }
    }
    for (std::size_t j = 0; j < rights.size(); ++j)
      rights[j] += j == 0 ? em(0.45F) : rights[j - 1] + em(0.75F);
    Block grid;
    for (std::vector<Block>& blocks : rows) {
      const float baseline =
          std::round(grid.descent + em(0.16F) + std::ranges::max(blocks, {}, &Block::ascent).ascent);
      for (std::size_t j = 0; j < blocks.size(); ++j) {
        const float left = rights[j] - blocks[j].width;
        grid.place(std::move(blocks[j]), left, baseline);
      }
    }
    const float bottom = std::round(grid.descent + em(0.1F));
    grid.width += em(0.45F);
    for (const auto& [x, serif] : {std::pair{em(0.12F), em(0.2F)}, {grid.width - em(0.12F), -em(0.2F)}})
      grid.content.strokes.push_back(
          {{{x + serif, 0}, {x, 0}, {x, bottom}, {x + serif, bottom}}, pen(), formula.ink});
    grid.descent = bottom;
    Block block;
    block.place(std::move(grid), 0, -std::round(bottom / 2 + em(kBarHeight)));
    return block;
  }

  [[nodiscard]] Block set_column(const Formula& formula) const {
    std::vector<Block> entries;
    entries.reserve(formula.parts.size());
    for (const Formula& entry : formula.parts) entries.push_back(scaled(0.9F).set(entry));
    const float widest = std::ranges::max(entries, {}, &Block::width).width;
    Block stack;
    for (Block& entry : entries) {
      const std::array at{em(0.08F) + (widest - entry.width) / 2,
                          std::round(stack.descent + em(0.1F) + entry.ascent)};
      stack.place(std::move(entry), at[0], at[1]);
    }
    const float middle = std::round(stack.descent / 2 + em(kBarHeight));
    Block inside;
    inside.place(std::move(stack), 0, -middle);
    inside.width += em(0.08F);
    Block block = drawn_fence(U'(', -1, inside, formula.ink);
    Block closing = drawn_fence(U'(', 1, inside, formula.ink);
    block.append(std::move(inside));
    block.append(std::move(closing));
    return block;
  }

  [[nodiscard]] Block set_arrowed(const Formula& formula) const {
    Block block = set(formula.parts[0]);
    const float y = -std::round(em(height_of_arrow(plain_text(formula))));
    const float tip = std::max(block.width, em(0.55F));
    const float wing = std::max(std::round(em(0.12F)), 2.0F);
    block.content.strokes.push_back({{{0, y}, {tip, y}}, pen(), formula.ink});
    block.content.strokes.push_back(
        {{{tip - 1.4F * wing, y - wing}, {tip, y}, {tip - 1.4F * wing, y + wing}}, pen(), formula.ink});
    block.ascent = std::max(block.ascent, em(0.06F) - y);
    return block;
  }

  /// A fence drawn with the pen. `outward` is -1 for the opening one and 1 for the closing one.
  [[nodiscard]] Block drawn_fence(char32_t shape, float outward, const Block& inside, Ink ink) const {
    Block block{{}, em(shape == U'|' ? 0.34F : 0.44F), inside.ascent, inside.descent};
    const int pieces = shape == U'(' ? 10 : 2;
    PenStroke stroke{{}, pen(), ink};
    for (int i = 0; i <= pieces; ++i) {
      const float along = static_cast<float>(i) / static_cast<float>(pieces);
      const float off_middle = std::abs(2 * along - 1);
      const float bulge = shape == U'|' ? 0 : 0.5F - (shape == U'(' ? off_middle * off_middle : off_middle);
      stroke.points.push_back(
          {block.width / 2 + outward * em(shape == U'(' ? 0.22F : 0.27F) * bulge,
           along * (inside.ascent + inside.descent + em(0.04F)) - inside.ascent - em(0.04F)});
    }
    block.content.strokes.push_back(std::move(stroke));
    return block;
  }

  [[nodiscard]] Block set_fenced(const Formula& formula) const {
    Block inside = set(formula.parts[0]);
    std::size_t split = 0;
    const char32_t shape = next_character(formula.text, split);
    const bool drawn = shape != U'(' || inside.ascent + inside.descent > em(1.4F);
    Block block = drawn ? drawn_fence(shape, -1, inside, formula.ink)
                        : set_text(formula.text.substr(0, split), formula.ink);
    Block closing = drawn ? drawn_fence(shape, 1, inside, formula.ink)
                          : set_text(formula.text.substr(split), formula.ink);
    block.append(std::move(inside));
    block.append(std::move(closing));
    return block;
  }

  Fonts& fonts_;
  TextStyle style_;
};

/// A piece with its outermost fences as plain characters, so that the line can break between them.
Formula unfenced(const Formula& piece) {
  Formula opened;
  for (const Formula& part : piece.parts) {
    if (part.kind != Kind::Fenced) {
      opened += part;
      continue;
    }
    const auto [open, close] = fences_of(part);
    opened += row({symbol(open, part.ink), part.parts[0], symbol(close, part.ink)});
  }
  return opened;
}

class Paragraph {
 public:
  Paragraph(const Setter& setter, float room)
      : setter_(setter), room_(room), space_(setter.set_text(" ", {}).width) {}

  void add(const Formula& formula, bool may_open = true, bool after_space = true) {
    std::vector<Unbroken> pieces = cut_at_breaks(formula);
    pieces[0].after_space = after_space;
    const auto gap = [&](std::size_t i) { return pieces[i].after_space ? space_ : 0; };
    std::vector<Block> blocks;
    blocks.reserve(pieces.size());
    for (const Unbroken& piece : pieces) blocks.push_back(setter_.set(piece.content));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].after_joint) {
        float clause = space_ + blocks[i].width;
        for (std::size_t j = i + 1; j < pieces.size() && !pieces[j].after_joint; ++j)
          clause += gap(j) + blocks[j].width;
        const bool is_stub = line_.width < setter_.em(3);  // A lone name should not have a line to itself.
        if (line_.width + clause > room_ && !is_stub) new_line();
        indent_ = setter_.em(0.8F);
      }
      if (!pieces[i].is_mid_formula) keep_whole(std::span(pieces).subspan(i), std::span(blocks).subspan(i));
      if (blocks[i].width <= room_ - indent_) {
        put(std::move(blocks[i]), gap(i));
      } else if (may_open) {
        add(unfenced(pieces[i].content), false, pieces[i].after_space);
      } else {
        add_too_wide(pieces[i].content, (room_ - indent_) / blocks[i].width, gap(i));
      }
    }
  }

  Typeset finish() {
    new_line();
    page_.content.width = page_.width;
    page_.content.height = std::ceil(top_);
    return std::move(page_.content);
  }

 private:
  /// Starts a new line for the formula that the first piece begins, if that keeps it in one part.
  void keep_whole(std::span<const Unbroken> pieces, std::span<const Block> blocks) {
    float width = blocks[0].width;
    for (std::size_t i = 1; i < pieces.size() && pieces[i].is_mid_formula; ++i)
      width += space_ + blocks[i].width;
    if (line_.width + space_ + width > room_ && width <= room_ - indent_ && !pieces[0].after_joint)
      new_line();
  }

  void add_too_wide(const Formula& piece, float shrink, float gap) {
    if (shrink >= kSmallestShrink) {
      put(setter_.scaled(shrink * 0.99F).set(piece), gap);
      return;
    }
    const std::string text = plain_text(piece);
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t from = at;
      next_character(text, at);
      put(setter_.set_text(text.substr(from, at - from), piece.parts.front().ink), from == 0 ? gap : 0);
    }
  }

  void put(Block block, float gap) {
    if (block.width == 0) return;
    if (line_.width + gap + block.width > room_) new_line();
    const float margin = top_ > 0 ? indent_ : 0;
    const float x = line_.width > 0 ? line_.width + gap : margin;
    line_.place(std::move(block), x, 0);
  }

  void new_line() {
    if (line_.width == 0) return;
    const float baseline = std::round(top_ + setter_.em(kLeading / 2) + line_.ascent);
    top_ = baseline + line_.descent + setter_.em(kLeading / 2);
    page_.place(std::exchange(line_, {}), 0, baseline);
  }

  const Setter& setter_;
  float room_;
  float space_;
  float indent_ = 0;
  float top_ = 0;
  Block line_;
  Block page_;
};

}  // namespace

float height_of_arrow(std::string_view name) {
  return name.size() == 1 && std::string_view("acegmnopqrsuvwxyz").find(name) != std::string_view::npos
             ? 0.78F
             : 0.96F;
}

Typeset typeset(const Formula& formula, Fonts& fonts, TextStyle style, float room) {
  const Setter setter(fonts, style);
  Paragraph paragraph(setter, std::max(room, 2 * style.size));
  paragraph.add(formula);
  return paragraph.finish();
}

}  // namespace plumb
