// Mistake: a bearing from the x axis.
// This order is usual in maths, where 0 is to the
// right.

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  let bearing = Math.atan2(dy, dx) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing - me.heading;
}
