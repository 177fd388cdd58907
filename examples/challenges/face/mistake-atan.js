// Mistake: atan for atan2.
// The ratio is the same for opposite directions.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let bearing = Math.atan(dx / -dy) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing - me.heading;
}
