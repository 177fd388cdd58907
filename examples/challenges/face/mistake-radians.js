// Mistake: radians for degrees.
// Math.atan2 gives radians.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let bearing = Math.atan2(dx, -dy);
  if (bearing < 0) bearing += 360;
  return bearing - me.heading;
}
