// Mistake: the long way round.
// In JavaScript, % keeps the sign of a negative number,
// so -300 stays -300.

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
  return (degrees + 180) % 360 - 180;
}
