// Mistake: leaning the wrong way.
// This adds the error, so it turns outward when it is
// already too far away.

const RADIUS = 100;

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const error = Math.hypot(dx, dy) - RADIUS;

  const lean = Math.max(-90, Math.min(error, 90));
  const want = bearingOf(dx, dy) + 90 + lean;
  return shortest(want - me.heading);
}

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
