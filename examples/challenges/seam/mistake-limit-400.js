// Mistake: not crossing the seam.
// 400 is half the width, but half the height is 300.

const WIDTH = 800;
const HEIGHT = 600;

// The shortest step along an axis that wraps.
function shortWay(step, size) {
  if (step > 400) return step - size;
  if (step < -400) return step + size;
  return step;
}

function turn(me, target) {
  const dx = shortWay(target.x - me.x, WIDTH);
  const dy = shortWay(target.y - me.y, HEIGHT);
  return shortest(bearingOf(dx, dy) - me.heading);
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
