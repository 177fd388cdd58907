// Mistake: the long way round.
// This mends turns that are too far to the right, but
// not those too far to the left.

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let degrees = bearingOf(dx, dy) - me.heading;
  if (degrees > 180) degrees -= 360;
  return degrees;
}
