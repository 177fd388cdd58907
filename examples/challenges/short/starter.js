// Return the same turn, but from -180 to 180.
// For example, 290 must become -70.
function shortest(degrees) {
  // 1. If it is more than 180, subtract 360.
  // 2. If it is less than -180, add 360.
  return degrees;
}

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  return shortest(bearingOf(dx, dy) - me.heading);
}
