// Mistake: turning too early.
// A ship that circles from the start fools no hunter.

function fly(ship, game) {
  return { thrust: true, right: true };
}
