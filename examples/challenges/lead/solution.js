// The ticks until we can meet, or 0 if we cannot.
function meetingTime(dx, dy, vx, vy, speed) {
  const a = vx * vx + vy * vy - speed * speed;
  const b = 2 * (dx * vx + dy * vy);
  const c = dx * dx + dy * dy;

  // Equal speeds: b * t + c = 0.
  if (Math.abs(a) < 0.0001) return b < 0 ? -c / b : 0;

  const square = b * b - 4 * a * c;
  if (square < 0) return 0;

  const t1 = (-b - Math.sqrt(square)) / (2 * a);
  const t2 = (-b + Math.sqrt(square)) / (2 * a);
  const early = Math.min(t1, t2);
  const late = Math.max(t1, t2);
  if (early > 0) return early;
  if (late > 0) return late;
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
