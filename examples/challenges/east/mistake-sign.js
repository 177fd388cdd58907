// Mistake: the sign reversed.
// This turns away from 90.

function turn(me, target) {
  return me.heading - 90;
}
