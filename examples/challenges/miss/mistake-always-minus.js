// Mistake: dodging to the far side.
// This takes the same side, however far the ship must
// turn to get there.

function fly(ship, game) {
  const hunter = game.chasers[0];
  const dx = hunter.x - ship.x;
  const dy = hunter.y - ship.y;

  // Fly straight until the hunter is near.
  if (Math.hypot(dx, dy) > 150) return { thrust: true };

  return steer(ship, hunter.heading - 90);
}

// The keys that turn the ship toward a direction.
function steer(ship, want) {
  const arc = shortest(want - ship.heading);
  return {
    thrust: true,
    left: arc < -ship.turn / 2,
    right: arc > ship.turn / 2,
  };
}

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
