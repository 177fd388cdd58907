function fly(ship, game) {
  // The next gate is a line from (gate.x, gate.y)
  // to (gate.x2, gate.y2).
  const gate = game.checkpoints[0];

  // 1. Finish the function middle, below.
  // 2. Use it to find the middle of the gate.
  // 3. Find dx and dy from the ship to that point.
  // 4. Steer toward its bearing.
  return steer(ship, ship.heading);
}

// The number halfway between a and b.
function middle(a, b) {
  return a;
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

// Each Run first tests middle on the worked
// example, and prints the results in the console.
check("middle x", middle(500, 580), 540);
check("middle y", middle(200, 300), 250);

function check(name, got, expected) {
  if (Math.abs(got - expected) < 0.01) {
    console.log(`${name}: right`);
  } else {
    console.log(
      `${name}: expected ${expected}, got ${got}`);
  }
}
