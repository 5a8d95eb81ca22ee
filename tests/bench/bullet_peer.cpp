#include "bench/peers.h"

#ifdef HAS_BULLET
#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <algorithm>
#include <map>
#include <memory>
#endif

namespace plumb::bench {

#ifdef HAS_BULLET
namespace {

struct Body {
  std::shared_ptr<btConvexShape> shape;
  btTransform place;
};

/// Copies of a hull share one shape, as ours do.
using HullShapes = std::map<const void*, std::shared_ptr<btConvexShape>>;

btVector3 vector_of(const glm::dvec3& v) { return {v.x, v.y, v.z}; }

Body body_of(const plumbline::Shape& solid, HullShapes& made) {
  const auto with_place = [](const std::shared_ptr<btConvexShape>& shape, const plumbline::Quaternion& q,
                             const glm::dvec3& at) {
    shape->setMargin(0);  // A margin would round its edges.
    return Body{shape, btTransform(btQuaternion(q.x, q.y, q.z, q.w).normalized(), vector_of(at))};
  };
  if (const auto* box = std::get_if<plumbline::OrientedBox>(&solid))
    return with_place(std::make_shared<btBoxShape>(vector_of(box->half)), box->rotation, box->centre);
  const auto& hull = std::get<plumbline::Hull>(solid);
  std::shared_ptr<btConvexShape>& shape = made[&hull.corners()];
  if (!shape) {
    shape = std::make_shared<btConvexHullShape>(&hull.corners()[0].x, static_cast<int>(hull.corners().size()),
                                                static_cast<int>(sizeof(glm::dvec3)));
  }
  return with_place(shape, hull.rotation, hull.translation);
}

/// Of the deepest contact that its box-box detector finds.
double depth_of_boxes(const Body& a, const Body& b) {
  btDiscreteCollisionDetectorInterface::ClosestPointInput input;
  input.m_transformA = a.place;
  input.m_transformB = b.place;
  btPointCollector output;
  const auto box = [](const Body& body) { return static_cast<const btBoxShape*>(body.shape.get()); };
  btBoxBoxDetector(box(a), box(b)).getClosestPoints(input, output, nullptr);
  return output.m_hasResult ? std::max(-output.m_distance, 0.0) : 0;
}

/// This is no slower than btGjkPairDetector, and gets fewer hard cases wrong.
double distance_of(const Body& a, const Body& b) {
  btGjkEpaSolver2::sResults results;
  const btVector3 guess = a.place.getOrigin() - b.place.getOrigin();
  return btGjkEpaSolver2::Distance(a.shape.get(), a.place, b.shape.get(), b.place, guess, results)
             ? results.distance
             : 0;
}

double depth_of(const Body& a, const Body& b, Measure measure) {
  if (measure == Measure::Depth && a.shape->getShapeType() == BOX_SHAPE_PROXYTYPE)
    return depth_of_boxes(a, b);
  btGjkEpaSolver2::sResults results;
  const btVector3 guess = b.place.getOrigin() - a.place.getOrigin();
  const bool overlaps =
      btGjkEpaSolver2::Penetration(a.shape.get(), a.place, b.shape.get(), b.place, guess, results, false);
  return overlaps ? -results.distance : 0;
}

}  // namespace

SolidBatch bullet_solids(Measure measure) {
  return [measure](const SolidPairs& pairs) -> Run {
    HullShapes made;
    std::vector<std::pair<Body, Body>> own;
    for (const auto& [a, b] : pairs) own.emplace_back(body_of(a, made), body_of(b, made));
    return [own = std::move(own), measure](std::vector<double>& found) {
      for (std::size_t i = 0; i < own.size(); ++i) {
        const auto& [a, b] = own[i];
        found[i] = measure == Measure::Distance ? distance_of(a, b) : depth_of(a, b, measure);
      }
    };
  };
}
#else
SolidBatch bullet_solids(Measure /*measure*/) { return {}; }
#endif

}  // namespace plumb::bench
