function turn(me, target) {
  // The direction we want, minus the one we have.
  return 90 - me.heading;
}
