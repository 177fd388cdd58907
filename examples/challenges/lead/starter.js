// Return the ticks until you can meet the target,
// or 0 if you never can.
function meetingTime(dx, dy, vx, vy, speed) {
  // 1. Work out a, b and c in a t² + b t + c = 0.

  // 2. If a is almost 0, solve b t + c = 0 instead.

  // 3. If b² - 4 a c is negative, there is no root.

  // 4. Find both roots, and return the smallest
  //    that is above 0.

  return 0;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const t = meetingTime(
    dx, dy, target.vx, target.vy, me.speed);
  const aimX = dx + target.vx * t;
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
