const SHOT_SPEED = 14;

function fly(ship, game) {
  const rival = game.rivals[0];
  const dx = rival.x - ship.x;
  const dy = rival.y - ship.y;

  // Where will it be when a shot gets there?
  const t = Math.hypot(dx, dy) / SHOT_SPEED;
  const radians = rival.heading * Math.PI / 180;
  const vx = Math.sin(radians) * rival.speed;
  const vy = -Math.cos(radians) * rival.speed;
  const want = bearingOf(dx + vx * t, dy + vy * t);

  const keys = steer(ship, want);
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
