#pragma once

namespace plumbline {

/// A rotation. Any length but zero will do. It is made by a call that names its order, since programs differ.
class Quaternion {
 public:
  /// No turn at all. With this it is no aggregate, so bare numbers never make one.
  Quaternion() {}  // NOLINT(modernize-use-equals-default)
  static Quaternion xyzw(double x, double y, double z, double w) {
    Quaternion q;
    q.x = x;
    q.y = y;
    q.z = z;
    q.w = w;
    return q;
  }
  static Quaternion wxyz(double w, double x, double y, double z) { return xyzw(x, y, z, w); }

  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
};

}  // namespace plumbline
