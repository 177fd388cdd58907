// Mistake: too wide a circle.
// A lap at this radius is longer than the wake.

const RADIUS = 145;

function fly(ship, game) {
  // The middle of the flock is its mean position.
  let dx = 0;
  let dy = 0;
  for (const mote of game.chasers) {
    dx += (mote.x - ship.x) / game.chasers.length;
    dy += (mote.y - ship.y) / game.chasers.length;
  }

  // Orbit that point until the wake closes.
  const error = Math.hypot(dx, dy) - RADIUS;
  const lean = Math.max(-90, Math.min(error, 90));
  return steer(ship, bearingOf(dx, dy) + 90 - lean);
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

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
