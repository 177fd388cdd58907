function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;

  // 1. How many ticks would you need to fly to
  //    where the target is now? You fly me.speed
  //    pixels in each tick.
  const t = 0;

  // 2. Where will it be by then? In each tick it
  //    moves by target.vx and target.vy.
  const aimX = dx;
  const aimY = dy;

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
