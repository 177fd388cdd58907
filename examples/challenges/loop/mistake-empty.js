// Mistake: a loop round nothing.
// This closes many loops, and none is round the flock.

function fly(ship, game) {
  return { thrust: true, right: true };
}
