// Mistake: y the wrong way up.
// On the screen, y grows downward.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let bearing = Math.atan2(dx, dy) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing - me.heading;
}
