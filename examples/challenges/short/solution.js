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
  return shortest(bearingOf(dx, dy) - me.heading);
}
