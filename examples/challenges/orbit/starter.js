const RADIUS = 100;

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const bearing = bearingOf(dx, dy);
  const distance = Math.hypot(dx, dy);

  // 1. How many pixels too far away are you?
  //    This is negative if you are too near.
  const error = 0;

  // 2. Head 90 degrees to one side of the bearing,
  //    less one degree for each pixel of error.
  const want = bearing;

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
