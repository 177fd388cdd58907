// Mistake: wasting shots.
// This holds fire, and its aim jumps about because it
// gives degrees to Math.sin and Math.cos.

function fly(ship, game) {
  const rival = game.rivals[0];
  const dx = rival.x - ship.x;
  const dy = rival.y - ship.y;
  const lead = rival.speed * Math.hypot(dx, dy) / 14;
  const bearing = bearingOf(
    dx + Math.sin(rival.heading) * lead,
    dy - Math.cos(rival.heading) * lead);
  const keys = steer(ship, bearing);
  keys.fire = true;
  return keys;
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
