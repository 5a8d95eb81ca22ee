#include "text/escaping.h"

#include <gtest/gtest.h>

namespace plumb {
namespace {

TEST(Markup, XmlTextHasNoMarkupAndNothingThatXmlForbids) {
  EXPECT_EQ(xml_text("<a b=\"c\">&'点\n"), "&lt;a b=&quot;c&quot;&gt;&amp;&#39;点&#10;");
  EXPECT_EQ(xml_text("\x01|\xFF|\xEF\xBF\xBF|\xED\xA0"), "\uFFFD|\uFFFD|\uFFFD|\uFFFD\uFFFD");
}

TEST(Markup, LatexTextRunsNoCommands) {
  EXPECT_EQ(latex_text("50% a_1 & \\x{}"), R"(50\% a\_1 \& \textbackslash{}x\{\})");
  EXPECT_EQ(latex_text("θ₀ ≈ 3°"), R"($\theta$\textsubscript{0} $\approx$ 3$^\circ$)");
  EXPECT_EQ(latex_text("a\n\nb--\xFF"), R"(a \mbox{} b-\mbox{}-?)");
}

TEST(Markup, OnlyWhatPdflatexLacksNeedsAnotherEngine) {
  EXPECT_EQ(latex_engine("⟨α, −√2⟩ × café"), "pdflatex");
  EXPECT_EQ(latex_preamble("⟨α, −√2⟩ × café"), "");
  EXPECT_EQ(latex_engine("点"), "lualatex");
}

}  // namespace
}  // namespace plumb
