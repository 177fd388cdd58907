function fly(ship, game) {
  const rival = game.rivals[0];
  const dx = rival.x - ship.x;
  const dy = rival.y - ship.y;
  const bearing = bearingOf(dx, dy);
  const keys = steer(ship, bearing);

  const aim = shortest(bearing - ship.heading);
  const tail = shortest(bearing - rival.heading);
  const isNear = Math.hypot(dx, dy) < 200;
  const isAimed = Math.abs(aim) < 5;
  const isBehind = Math.abs(tail) < 45;
  keys.fire = isNear && isAimed && isBehind;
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
