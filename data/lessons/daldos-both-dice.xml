<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="both-dice" chapter="rules" order="70">
  <title>Use both dice</title>
  <summary>Both if you can, one if you cannot, or else none.</summary>

  <step id="must" kind="touch" dice="24" find="landing:m3"
        position=".....lllllll/..L........../dddddddddddd:l">
    <say>You must use both dice if you can. Touch the hole where your awake peg must land.</say>
    <hint>Add the two dice together, and count from the peg.</hint>
    <done>Your sleepers can use neither die, so it takes the sum.</done>
  </step>

  <step id="trap" kind="touch" dice="13" find="refused:m3=both-dice" ring="m3"
        position=".....lllllll/..L........../dddddddddddd:l">
    <say>One way to move the marked peg would leave a die unused, so it is forbidden. Touch the hole that it leads to.</say>
    <hint>Which of the two dice can a sleeper use?</hint>
    <done>If it took the dal, no other peg could use the three.</done>
  </step>

  <step id="one" kind="move" dice="24" goal="at:a5" ring="a5"
        position="..l.....L.ll/............./dddddddddddd:l">
    <say>Here the sum is blocked, and you cannot split. Then you use just one die, whichever you like. Reach the marked hole.</say>
    <hint>Count the holes from your awake peg to the marked hole. One die fits.</hint>
  </step>

  <step id="none" kind="turns" dice="24 23 34" goal="at:a2"
        position="..l.l.l.L.../............./dddddddddddd:l">
    <say>If neither die can be used, the throw is lost. But when you can move, you must. Throw until your peg gets through.</say>
    <done>The three alone was free, but the sum used both dice.</done>
  </step>
</lesson>
