// Mistake: a negative bearing.
// A heading can never equal a bearing such as -60.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let bearing = Math.atan2(dx, -dy) * 180 / Math.PI;
  return bearing - me.heading;
}
