// Mistake: always turning at the full rate.
// This picks the right side, but can never settle on
// the target.

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const degrees = bearingOf(dx, dy) - me.heading;
  return shortest(degrees) < 0 ? -me.turn : me.turn;
}
