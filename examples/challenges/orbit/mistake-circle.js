// Mistake: the same answer in every tick.
// This flies a circle of radius 100, but not one round
// the target.

function turn(me, target) {
  return me.speed / 100 * 180 / Math.PI;
}
