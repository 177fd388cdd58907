// Mistake: wasting shots.
// This circles and fires, and hopes that the pilot
// flies into a shot.

function fly(ship, game) {
  return { right: true, fire: true };
}
