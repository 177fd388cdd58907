function fly(ship, game) {
  // The next gate is a line from (gate.x, gate.y)
  // to (gate.x2, gate.y2).
  const gate = game.checkpoints[0];

  // 1. Find the point in the middle of the gate.
  // 2. Find dx and dy from the ship to that point.
  // 3. Steer toward its bearing.
  return steer(ship, ship.heading);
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
