function turn(me, target) {
  // The step from you to the target.
  const dx = target.x - me.x;
  const dy = target.y - me.y;

  // 1. Use Math.atan2 to turn dx and dy into a
  //    bearing, in degrees clockwise from up.
  let bearing = 0;

  // 2. If the bearing is negative, add 360.

  return bearing - me.heading;
}
