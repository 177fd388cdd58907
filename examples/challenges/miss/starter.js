function fly(ship, game) {
  const hunter = game.chasers[0];
  const dx = hunter.x - ship.x;
  const dy = hunter.y - ship.y;
  const distance = Math.hypot(dx, dy);

  // 1. While the hunter is far away, fly straight.
  // 2. When it is near, choose a side: the sign of
  //    shortest(ship.heading - hunter.heading).
  // 3. Return the keys that steer to
  //    hunter.heading + 90 or hunter.heading - 90.
  return { thrust: true };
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

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
