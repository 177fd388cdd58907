// Mistake: always turning at the full rate.
// This picks the right side, but can never settle on
// the target.

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}

// The direction of the step (dx, dy), from 0 to 360.
function bearingOf(dx, dy) {
  let bearing = Math.atan2(dx, -dy) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const degrees = bearingOf(dx, dy) - me.heading;
  return shortest(degrees) < 0 ? -me.turn : me.turn;
}
