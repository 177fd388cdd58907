// Mistake: no correction for distance.
// This goes round, but at whatever distance it happens
// to have.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const want = bearingOf(dx, dy) + 90;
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
