function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const bearing = bearingOf(dx, dy);

  // This flies straight at the ship that hunts you.
  // Change it to the opposite direction.
  const away = bearing;

  return shortest(away - me.heading);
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
