#include "text/mathml.h"

#include <gmock/gmock.h>

namespace plumb::test {
namespace {

std::string as_markup(const std::vector<MathNode>& nodes) {
  std::string all;
  for (const MathNode& node : nodes) {
    const std::string inside =
        node.tag == "math" || !node.children.empty() ? as_markup(node.children) : node.text;
    all += node.tag.empty() ? inside : "<" + node.tag + ">" + inside + "</" + node.tag + ">";
  }
  return all;
}

TEST(MathMl, WordsStayWordsAndTheRestKeepsItsStructure) {
  const Formula formula = row({words("so that d = "), fraction(radical(symbol("14")), symbol("2.5")),
                               symbol("."), words(" Then go to P")});
  EXPECT_EQ(as_markup(mathml_of(formula)),
            "so that <math><mi>d</mi><mo>=</mo><mfrac><msqrt><mn>14</mn></msqrt><mn>2.5</mn></mfrac></math>. "
            "Then go to P");
  EXPECT_EQ(mathml_of(formula).at(1).text, "d = √14/2.5");
}

TEST(MathMl, AColumnIsATableAndAVectorHasItsArrow) {
  EXPECT_EQ(as_markup(mathml_of(
                row({arrowed(symbol("v")), symbol("="), column_formula({symbol("1"), symbol("−2")}, ", ")}))),
            "<math><mover><mi>v</mi><mo>→</mo></mover><mo>=</mo><mrow><mo>(</mo><mtable><mtr><mtd><mn>1</"
            "mn></mtd></mtr>"
            "<mtr><mtd><mrow><mo>−</mo><mn>2</mn></mrow></mtd></mtr></mtable><mo>)</mo></mrow></math>");
}

}  // namespace
}  // namespace plumb::test
