function fly(ship, game) {
  // 1. Find the middle of the flock: the mean of
  //    the x and of the y of all game.chasers.
  const middleX = game.chasers[0].x;
  const middleY = game.chasers[0].y;
  const dx = middleX - ship.x;
  const dy = middleY - ship.y;

  // 2. Do not fly into it. Go round it, as you did
  //    in the challenge Orbit.
  return steer(ship, bearingOf(dx, dy));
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
