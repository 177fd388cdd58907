// Mistake: the long way round.
// In JavaScript, % keeps the sign of a negative number,
// so -300 stays -300.

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const degrees = bearingOf(dx, dy) - me.heading;
  return (degrees + 180) % 360 - 180;
}
