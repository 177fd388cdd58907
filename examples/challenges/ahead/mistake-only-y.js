// Mistake: aiming ahead on one axis only.
// This forgets vx.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const t = Math.hypot(dx, dy) / me.speed;
  const aimX = dx;
  const aimY = dy + target.vy * t;
  return shortest(bearingOf(aimX, aimY) - me.heading);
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
