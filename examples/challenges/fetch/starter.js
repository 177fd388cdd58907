// Return the keys to hold in the next tick.
function fly(ship, game) {
  const buoy = game.chasers[0];
  const dx = buoy.x - ship.x;
  const dy = buoy.y - ship.y;
  const bearing = bearingOf(dx, dy);
  const arc = shortest(bearing - ship.heading);

  let left = false;
  let right = false;
  // Make left true when arc is negative, and right
  // when it is positive. Then hold thrust, below.

  return { thrust: false, left: left, right: right };
}

// The direction of the step (dx, dy), in degrees.
function bearingOf(dx, dy) {
  return Math.atan2(dx, -dy) * 180 / Math.PI;
}

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  if (!Number.isFinite(degrees)) {
    throw new Error(
      `shortest needs a number, and got ${degrees}.`);
  }
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
