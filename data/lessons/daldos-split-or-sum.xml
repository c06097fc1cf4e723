<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="split-or-sum" chapter="rules" order="30">
  <title>Split or sum</title>
  <summary>One long move, or two short ones.</summary>

  <step id="sum" kind="move" dice="23" goal="sum"
        position="............/L.....L....../dddddddddddd:l">
    <say>You may add the dice together and move one peg the whole way. That is a sum. Play a sum with either peg.</say>
    <hint>Touch a peg, then the hole that shows both dice added together.</hint>
  </step>

  <step id="split" kind="move" dice="23" goal="!sum"
        position="............/L.....L....../dddddddddddd:l">
    <say>Or you may split the throw: one die for one peg, the other die for another. Split this throw.</say>
    <hint>Move one peg two holes, and then the other peg three.</hint>
    <done>You choose which die goes first.</done>
  </step>

  <step id="landings" kind="mark" dice="13" find="landing:m2" ring="m2"
        position="............/.L......L..../dddddddddddd:l">
    <say>Where could the marked peg land? Touch all those holes, then press Check.</say>
    <hint>It can take the dal, the three, or both.</hint>
    <done>One die, the other die, or the sum.</done>
  </step>

  <step id="one-hole" kind="move" dice="34" goal="at:m11" ring="m11"
        position=".L........../...L....L..../dddddddddddd:l">
    <say>Split or sum? Get a peg into the marked hole.</say>
    <hint>Count back from the hole to each of your pegs.</hint>
  </step>

  <step id="alone" kind="touch" dice="24" find="landing:m3"
        position="............/..L........../dddddddddddd:l">
    <say>A split always needs two different pegs. This one is alone. Touch the hole where it must land.</say>
    <hint>Add the two dice together, and count from the peg.</hint>
    <done>It takes the sum, with no stop on the way.</done>
  </step>
</lesson>
