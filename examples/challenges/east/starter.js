// The game calls this function 60 times a second.
// Return the degrees to turn: a positive number
// turns right, and a negative number turns left.
function turn(me, target) {
  // me.heading is the way that you point now.
  // 0 is up, 90 is right, 180 is down, 270 is left.
  // Replace the 0 with the turn that ends at 90.
  return 0;
}
