// Products, lengths, projections and points between others.
#include "working/recipes/recipe.h"

namespace plumb {
namespace {

void dot_product(Sheet& s, const Operands& in) {
  take(s, in, {"u", "v"});
  s.code("dot_product");
  s.step(tr("Multiply matching components, and add"));
  s.answer("u · v");
  if (s.is_zero("it") && !s.is_zero("u") && !s.is_zero("v"))
    s.step(tr("It is 0, so {u} and {v} are at right angles"));
  s.slip(tr("The three products still have to be added: a dot product is one number."),
         "<u.x v.x, u.y v.y, u.z v.z>");
  s.slip(tr("That is the product of the lengths. It leaves out the cosine of the angle."), "|u| * |v|");
  s.slip(tr("That is the cross product. A dot product is one number."), "u × v");
}

void cross_product(Sheet& s, const Operands& in) {
  take(s, in, {"u", "v"});
  s.code("cross_product");
  s.step(tr("Each component comes from the other two"));
  s.answer("u × v");
  if (s.is_zero("it")) {
    s.step(tr("Every component is zero: {u} and {v} are parallel, or one of them is zero"));
    return;
  }
  s.step(tr("Check: it is at right angles to both"));
  s.show("it · u");
  s.show("it · v");
  s.slip(tr("That is {v × u}, not {u × v}. Swapping the order turns the product round."), "v × u");
  s.slip(tr("The middle component has the wrong sign. It is z times x, minus x times z."),
         "<it.x, -it.y, it.z>");
  s.slip(tr("That multiplies matching components. Each component comes from the other two."),
         "<u.x v.x, u.y v.y, u.z v.z>");
  s.slip(tr("That is the dot product. A cross product is a vector."), "u · v");
}

void flat_cross_product(Sheet& s, const Operands& in) {
  take(s, in, {"u", "v"});
  s.code("cross_2d");
  s.step(tr("In 2D only the z of the cross product is left"));
  s.answer("cross2(u, v)");
  s.slip(tr("That is {v × u}, not {u × v}. Swapping the order turns the product round."), "-it");
}

void triple_product(Sheet& s, const Operands& in) {
  take(s, in, {"u", "v", "w"});
  s.code("triple_product");
  s.step(tr("The base of the box, as a normal"));
  s.let("n", "v × w");
  s.draw("n", "n");
  s.step(tr("Times the height of {u} above it"));
  s.answer("u · n");
  if (s.is_zero("it")) s.step(tr("It is 0, so the three vectors lie in one plane"));
  s.slip(tr("That is {w × v}, not {v × w}. Swapping the order turns the product round."), "-it");
}

void length(Sheet& s, const Operands& in) {
  if (in[0].value.type == Type::Segment) {
    s.bind({{"v", parts_of(s, in[0]).vector}});
  } else {
    take(s, in[0], "v");
  }
  s.code("vector_length");
  s.step(tr("Square the components, add, and take the root"));
  s.answer("|v|");
  s.slip(tr("That is the square of the length. Take its root."), "v · v");
  s.slip(tr("That adds the components. Add their squares, and take the root."), "|v.x| + |v.y| + |v.z|");
}

void unit(Sheet& s, const Operands& in) {
  take(s, in[0], "v");
  s.code("unit_vector");
  s.step(tr("The length of {v}"));
  s.show("|v|");
  if (!has_direction(s, "v")) return;
  s.step(tr("Divide each component by it"));
  s.answer("v / |v|");
  s.slip(tr("That divides by the square of {|v|}."), "v / (v · v)");
  s.slip(tr("That still has to be divided by {|v|}."), "v");
}

void difference(Sheet& s, const Operands& in) {
  if (in.size() == 1) {
    take(s, in[0], "P");
    s.step(tr("The vector from the origin to {P} has its coordinates"));
    s.answer("vector(P)");
    return;
  }
  take(s, in, {"A", "B"});
  s.step(tr("The end minus the start"));
  s.answer("B - A");
  s.slip(tr("That is {A - B}, not {B - A}. A vector is its end minus its start."), "A - B");
}

/// Gives the role p to the part of v along n. False if there is none.
bool split(Sheet& s, const Operands& in, bool is_answer = false) {
  take(s, in[0], "v");
  if (in[1].value.type == Type::Plane) {
    s.bind({{"n", parts_of(s, in[1]).vector}});
  } else {
    take(s, in[1], "n");
  }
  s.step(tr("The dot products of {n} with {v} and with itself"));
  s.show("v · n");
  s.show("n · n");
  if (!has_direction(s, "n")) return false;
  s.step(tr("The part of {v} along {n}"));
  if (is_answer) return true;
  s.let("p", "(v · n / (n · n)) n");
  s.draw("p", "p");
  return true;
}

void projection(Sheet& s, const Operands& in) {
  s.code("projection");
  if (!split(s, in, true)) return;
  s.answer("(v · n / (n · n)) n");
  s.slip(tr("That divides by {|n|} once. It takes {n · n}, which is that twice."), "(v · n / |n|) n");
  s.slip(tr("That still has to be divided by {n · n}."), "(v · n) n");
  s.slip(tr("That is the part of {n} along {v}: the two are swapped."), "project(n, v)");
  s.slip(tr("That is its signed length. The projection is a vector."), "v · n / |n|");
}

void rejection(Sheet& s, const Operands& in) {
  s.code("slide");
  if (!split(s, in)) return;
  s.step(tr("Take it away. What is left is at right angles to {n}"));
  s.answer("v - p");
  s.slip(tr("That is the part along {n}, which has to be taken away."), "p");
  s.slip(tr("That takes the part along {n} away twice, which is a bounce."), "v - 2p");
  s.slip(tr("That still has to be divided by {n · n}."), "v - (v · n) n");
}

void mirror_image(Sheet& s, const Operands& in) {
  take(s, in[0], "P");
  const Parts plane = parts_of(s, in[1]);
  s.bind({{"P0", plane.points[0]}, {"n", plane.vector}});
  s.code("mirror_image");
  s.step(tr("Find the multiple of {n} that leads from the plane to {P}"));
  s.show("n · (P - P0)");
  s.let("t", "n · (P - P0) / (n · n)");
  s.guide("P - t n");
  s.step(tr("Go back that far to the plane, and as far again"));
  s.answer("P - 2t n");
  s.slip(tr("That is the foot on the plane, which is only halfway."), "P - t n");
  s.slip(tr("That still has to be divided by {n · n}."), "P - 2(n · (P - P0)) n");
}

void reflection(Sheet& s, const Operands& in) {
  if (s.result().type == Type::Point) {
    mirror_image(s, in);
    return;
  }
  s.code("bounce");
  if (!split(s, in)) return;
  s.step(tr("Take it away twice: once to stop, and once to go back"));
  s.answer("v - 2p");
  s.slip(tr("That takes the part along {n} away only once, which is a slide."), "v - p");
  s.slip(tr("That still has to be divided by {n · n}."), "v - 2(v · n) n");
  s.slip(tr("That points the opposite way."), "2p - v");
}

void component(Sheet& s, const Operands& in) {
  take(s, in, {"v", "n"});
  s.code("component");
  s.step(tr("The dot product of {v} and {n}"));
  s.show("v · n");
  s.step(tr("The length of {n}"));
  s.show("|n|");
  if (!has_direction(s, "n")) return;
  s.step(tr("Divide by that length"));
  s.answer("v · n / |n|");
  s.slip(tr("That still has to be divided by {|n|}."), "v · n");
  s.slip(tr("That divides by the square of {|n|}."), "v · n / (n · n)");
}

void between(Sheet& s, const Operands& in) {
  take(s, in, {"A", "B", "t"});
  s.code("between");
  s.step(tr("Weigh the two ends, with weights that add up to 1"));
  s.answer("(1 - t) A + t B");
  s.slip(tr("The weights are swapped. {t} is the weight of {B}."), "t A + (1 - t) B");
  s.slip(tr("That is only the step from {A}. Add {A} to it."), "t (B - A)");
}

void midpoint(Sheet& s, const Operands& in) {
  take(s, in, {"A", "B"});
  s.code("between");
  s.step(tr("Add the ends, and halve"));
  s.answer("(A + B) / 2");
  s.slip(tr("That is only the step from {A}. Add {A} to it."), "(B - A) / 2");
  s.slip(tr("That still has to be halved."), "A + B");
}

void ratio(Sheet& s, const Operands& in) {
  take(s, in, {"P", "A", "B"});
  s.code("ratio_along");
  s.step(tr("From {A} to the other end, and to {P}"));
  s.let("v", "B - A");
  s.let("w", "P - A");
  s.draw("v", "v");
  s.draw("w", "w");
  if (!has_direction(s, "v")) return;
  s.step(tr("The dot products of {v} with {w} and with itself"));
  s.show("w · v");
  s.show("v · v");
  s.step(tr("Their quotient keeps the sign"));
  s.answer("w · v / (v · v)");
  s.slip(tr("A quotient of lengths loses the sign. Use the dot product."), "|w| / |v|");
  s.slip(tr("That is measured from {B}, not from {A}."), "1 - it");
}

}  // namespace

std::vector<Recipe> vector_recipes() {
  return {
      {{"·", "dot", "DotProduct"}, dot_product},
      {{"×", "cross", "CrossProduct"}, cross_product},
      {{"cross2"}, flat_cross_product},
      {{"triple"}, triple_product},
      {{"||", "length", "VectorLength"}, length},
      {{"unit", "VectorNormalize", "VectorNormalize2"}, unit},
      {{"vector"}, difference},
      {{"project"}, projection},
      {{"reject", "slide"}, rejection},
      {{"reflect"}, reflection},
      {{"component"}, component},
      {{"lerp"}, between},
      {{"midpoint"}, midpoint},
      {{"ratio"}, ratio},
      {{"VectorMA"},
       [](Sheet& s, const Operands& in) {
         take(s, in, {"a", "s", "b"});
         s.step(tr("Scale, and then add"));
         s.answer("a + s b");
       }},
  };
}

}  // namespace plumb
