// Mistake: the long way round.
// This mends turns that are too far to the right, but
// not those too far to the left.

// The direction of the step (dx, dy), from 0 to 360.
function bearingOf(dx, dy) {
  let bearing = Math.atan2(dx, -dy) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let degrees = bearingOf(dx, dy) - me.heading;
  if (degrees > 180) degrees -= 360;
  return degrees;
}
