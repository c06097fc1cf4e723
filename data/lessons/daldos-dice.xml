<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="dice" chapter="rules" order="20">
  <title>The dice and the dal</title>
  <summary>Two long dice, and the side that everyone waits for.</summary>

  <step id="dal" kind="move" dice="14" goal="at:m7"
        position="............/.L.........../dddddddddddd:l">
    <say>Each die has four sides, worth 1 to 4. The cross is worth 1 and is called a dal. Move your peg.</say>
    <hint>Add the cross and the four strokes, and count that many holes towards the prow.</hint>
    <refused reason="both-dice">That is not far enough. Add the two dice together, and move the whole way.</refused>
    <done>One and four: five holes.</done>
  </step>

  <step id="double" kind="throws" goal="die=1,1">
    <say>Two dice can fall in {total} ways, all equally likely. Tick the throw where both show a dal, then press Check.</say>
    <done>That is a double dal: {count} of {total} throws.</done>
  </step>

  <step id="two-ways" kind="throws" goal="die=1,3">
    <say>Now tick every throw that shows a dal and a three.</say>
    <hint>Either die can be the dal.</hint>
    <done>Either die can be the dal, so it happens in {count} ways.</done>
  </step>

  <step id="any-dal" kind="throws" goal="die=1">
    <say>You will often be hoping for a dal. Tick every throw that holds at least one.</say>
    <done>{count} of {total} throws: a little under half.</done>
  </step>
</lesson>
