<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="board" chapter="rules" order="10">
  <title>The boat and the route</title>
  <summary>Meet the board, and see which way the pegs travel.</summary>

  <step id="your-pegs" kind="touch" find="own">
    <say>Daldøs is a chase for two, on a board shaped like a boat. The light pegs are yours. Touch one of them.</say>
    <hint>Your pegs are the pale ones that fill one side of the boat.</hint>
    <done>That row is your home row. Dark has its own on the other side.</done>
  </step>

  <step id="prow" kind="touch" find="holes:m13">
    <say>The pointed end of the boat is the prow. The middle row has one extra hole there. Touch it.</say>
    <hint>Follow the middle row to the boat’s tip. It is the very last hole.</hint>
    <done>That is the prow.</done>
  </step>

  <step id="stern" kind="touch" find="own holes:a1">
    <say>The blunt end is the stern. Touch your peg that is nearest the stern.</say>
    <hint>Follow the row of light pegs away from the tip, and take the last one.</hint>
    <done>All your pegs set out towards this corner.</done>
  </step>

  <step id="route" kind="touch" find="ahead:a1=1" show="route"
        position="L.........../............./dddddddddddd:l">
    <say>The arrows show your route: down the home row to the stern, then up the middle row. Touch the next hole for your peg.</say>
    <hint>Your peg is at the end of its row. Its arrow leads into the middle row.</hint>
    <done>Pegs only ever move forwards.</done>
  </step>

  <step id="first-move" kind="move" dice="23" goal="at:m4" show="route"
        position=".L........../............./dddddddddddd:l">
    <say>The dice say how far. Two strokes and three strokes make five holes. Touch your peg, then the hole where it lands.</say>
    <hint>Count five holes along the arrows: one to the corner, then four up the middle row.</hint>
    <refused reason="both-dice">That is not far enough. Add the two dice together, and move the whole way.</refused>
    <done>Your first move! You can drag the peg too.</done>
  </step>

  <step id="dark-route" kind="touch" find="ahead:b1=3" show="enemy-route" ring="b1"
        position="............/.......L...../Dddddddddddd:l">
    <say>Dark does the same from its side. Touch the hole that is three holes ahead of the marked peg.</say>
    <hint>The first hole of the middle row counts as one.</hint>
    <done>In the middle row, both sides travel the same way. That is where the chase begins.</done>
  </step>
</lesson>
