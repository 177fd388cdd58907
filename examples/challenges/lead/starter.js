// Return the ticks until you can meet the target,
// or 0 if you never can.
function meetingTime(dx, dy, vx, vy, speed) {
  // 1. Work out a, b and c.

  // 2. Equal speeds: if Math.abs(a) < 0.0001,
  //    return -c / b if b is negative, or else 0.

  // 3. No root: if b * b - 4 * a * c is negative,
  //    return 0.

  // 4. Find both roots, and return the smallest
  //    that is above 0. If neither is, return 0.

  return 0;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const t = meetingTime(
    dx, dy, target.vx, target.vy, me.speed);
  const aimX = dx + target.vx * t;
  const aimY = dy + target.vy * t;
  return shortest(bearingOf(aimX, aimY) - me.heading);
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

// Each Run first tests meetingTime on the worked
// examples, and prints the results in the console.
check("Step 2, example A",
  meetingTime(-200, -100, 2.5, 0, 2.5), 50);
check("Step 2, example B",
  meetingTime(200, -100, 2.5, 0, 2.5), 0);
check("Step 3, example C",
  meetingTime(0, -100, 3.5, 0, 2.5), 0);
check("Step 4, example D",
  meetingTime(-150, -100, 1.5, 0, 2.5), 50);
check("Step 4, example E",
  meetingTime(-250, -100, 3.5, 0, 2.5), 50);
check("Step 4, example F",
  meetingTime(250, -100, 3.5, 0, 2.5), 0);

function check(name, got, expected) {
  if (Math.abs(got - expected) < 0.01) {
    console.log(`${name}: right`);
  } else {
    console.log(
      `${name}: expected ${expected}, got ${got}`);
  }
}
