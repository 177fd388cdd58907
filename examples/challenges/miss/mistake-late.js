// Mistake: turning too late.
// At 50 pixels, a hunter ahead is only four ticks from
// touching the ship.

function fly(ship, game) {
  const hunter = game.chasers[0];
  const dx = hunter.x - ship.x;
  const dy = hunter.y - ship.y;

  // Fly straight until the hunter is near.
  if (Math.hypot(dx, dy) > 50) return { thrust: true };

  // Then cross its path at a right angle, on the
  // side that needs the smaller turn.
  const side = shortest(ship.heading - hunter.heading);
  const across = side < 0 ? -90 : 90;
  return steer(ship, hunter.heading + across);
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
