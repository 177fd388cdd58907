function fly(ship, game) {
  const rival = game.rivals[0];
  const dx = rival.x - ship.x;
  const dy = rival.y - ship.y;
  const t = Math.hypot(dx, dy) / 14;
  const a = rival.heading * Math.PI / 180;
  const aimX = dx + Math.sin(a) * rival.speed * t;
  const aimY = dy - Math.cos(a) * rival.speed * t;
  const keys = steer(ship, bearingOf(aimX, aimY));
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
