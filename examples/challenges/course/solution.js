function fly(ship, game) {
  const gate = game.checkpoints[0];
  const dx = middle(gate.x, gate.x2) - ship.x;
  const dy = middle(gate.y, gate.y2) - ship.y;
  return steer(ship, bearingOf(dx, dy));
}

// The number halfway between a and b.
function middle(a, b) {
  return (a + b) / 2;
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
