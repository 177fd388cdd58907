const WIDTH = 800;
const HEIGHT = 600;

// Return the shortest step along an axis that wraps.
// With a size of 800, a step of 650 must become -150.
function shortWay(step, size) {
  // Look at shortest, below. This is the same idea,
  // with the size in place of 360.
  return step;
}

function turn(me, target) {
  const dx = shortWay(target.x - me.x, WIDTH);
  const dy = shortWay(target.y - me.y, HEIGHT);
  return shortest(bearingOf(dx, dy) - me.heading);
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

// Each Run first tests shortWay on the worked
// examples, and prints the results in the console.
check("dx = -640", shortWay(-640, 800), 160);
check("dx = 350", shortWay(350, 800), 350);
check("dy = -60", shortWay(-60, 600), -60);
check("dy = 350", shortWay(350, 600), -250);

function check(name, got, expected) {
  if (Math.abs(got - expected) < 0.01) {
    console.log(`${name}: right`);
  } else {
    console.log(
      `${name}: expected ${expected}, got ${got}`);
  }
}
