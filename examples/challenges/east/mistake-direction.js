// Mistake: a direction in place of a turn.
// This asks for a turn of 90 degrees in every tick, so
// it spins for ever.

function turn(me, target) {
  return 90;
}
