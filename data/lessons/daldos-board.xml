<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="board" chapter="rules" order="10">
  <title>The boat and the route</title>
  <summary>Meet the board, and see which way the pegs travel.</summary>

  <step id="your-pegs" kind="touch" find="own">
    <say>Daldøs is a chase for two, on a board shaped like a boat. The light pegs are yours. Touch one of them.</say>
    <done>That row is your home row. Dark has its own on the other side.</done>
  </step>

  <step id="prow" kind="touch" find="holes:m13">
    <say>The pointed end of the boat is the prow. The middle row has one extra hole there. Touch it.</say>
    <done>That is the prow.</done>
  </step>

  <step id="stern" kind="touch" find="own holes:a1">
    <say>The blunt end is the stern. Touch your peg that is nearest the stern.</say>
    <done>All your pegs set out towards this corner.</done>
  </step>

  <step id="route" kind="touch" find="ahead:a1=1" show="route"
        position="L.........../............./dddddddddddd:l">
    <say>The arrows show your route: down the home row to the stern, then up the middle row. Touch the next hole for your peg.</say>
    <done>Pegs only ever move forwards.</done>
  </step>

  <step id="first-move" kind="move" dice="23" goal="at:m4" show="route"
        position=".L........../............./dddddddddddd:l">
    <say>The dice say how far. Two strokes and three strokes make five holes. Touch your peg, then the hole where it lands.</say>
    <done>Your first move! You can drag the peg too.</done>
  </step>

  <step id="dark-route" kind="touch" find="ahead:b1=3" show="enemy-route" ring="b1"
        position="............/.......L...../Dddddddddddd:l">
    <say>Dark does the same from its side. Touch the hole that is three holes ahead of the marked peg.</say>
    <done>In the middle row, both sides travel the same way. That is where the chase begins.</done>
  </step>
</lesson>
