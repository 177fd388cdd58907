function fly(ship, game) {
  const hunter = game.chasers[0];
  const dx = hunter.x - ship.x;
  const dy = hunter.y - ship.y;
  const distance = Math.hypot(dx, dy);

  // 1. While the hunter is far away, fly straight.
  // 2. When it is near, steer at 90 degrees to
  //    hunter.heading.
  return { thrust: true };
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

// The same turn, from -180 to 180 degrees.
function shortest(degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}
