// Return the same turn, but from -180 to 180.
// For example, 290 must become -70.
function shortest(degrees) {
  // 1. If it is more than 180, subtract 360.
  // 2. If it is less than -180, add 360.
  return degrees;
}

// The direction of the step (dx, dy), from 0 to 360.
function bearingOf(dx, dy) {
  let bearing = Math.atan2(dx, -dy) * 180 / Math.PI;
  if (bearing < 0) bearing += 360;
  return bearing;
}

function turn(me, target) {
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  return shortest(bearingOf(dx, dy) - me.heading);
}

// Each Run first tests shortest on the worked
// examples, and prints the results in the console.
check("shortest(70)", shortest(70), 70);
check("shortest(-310)", shortest(-310), 50);
check("shortest(290)", shortest(290), -70);

function check(name, got, expected) {
  if (Math.abs(got - expected) < 0.01) {
    console.log(`${name}: right`);
  } else {
    console.log(
      `${name}: expected ${expected}, got ${got}`);
  }
}
