function fly(ship, game) {
  const rival = game.rivals[0];
  const dx = rival.x - ship.x;
  const dy = rival.y - ship.y;
  const bearing = bearingOf(dx, dy);
  const keys = steer(ship, bearing);
  keys.fire = false;

  // 1. Is the rival near?
  // 2. Do you point at it?
  // 3. Are you behind it?
  // Fire only when all three are true.

  return keys;
}

// The keys that turn the ship toward a direction.
function steer(ship, want) {
  if (!ship?.turn || !Number.isFinite(want)) {
    throw new Error("Write steer(ship, direction)," +
      " with the ship first and then a number." +
      ` The direction was ${want}.`);
  }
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
