<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="round-the-prow" chapter="rules" order="90">
  <title>Round the prow</title>
  <summary>Into dark’s row, and never home again.</summary>

  <step id="turn" kind="touch" find="ahead:m13=1" show="route"
        position="............/............L/dddddddd....:l">
    <say>From the prow, your route turns into dark’s home row. Touch the next hole for your peg.</say>
    <hint>Follow the arrow from the prow to the dark pegs’ side.</hint>
  </step>

  <step id="sleeper" kind="move" dice="23" goal="captured" show="route"
        position="............/..L.......L../dddddddddd..:l">
    <say>Sleepers can be captured like any other peg. Go round the prow and capture one.</say>
    <hint>Add the dice together, and count from the peg that is nearest the prow.</hint>
  </step>

  <step id="again" kind="touch" find="ahead:b2=4" show="route"
        position="............/............./.L.....ddddd:l">
    <say>At the stern you enter the middle row again. Touch the hole that is four holes ahead of your peg.</say>
    <hint>Count one hole to the corner, and go on in the middle row.</hint>
    <done>Round and round it goes, for as long as it is in the game.</done>
  </step>

  <step id="never-home" kind="touch" find="holes:a1..a12"
        position="............/....L......../.......ddddd:l">
    <say>Follow that loop with your eye. Touch a hole that your peg can never reach again.</say>
    <hint>The loop uses only two of the three rows.</hint>
    <wrong>Your peg will come to that one on its way round.</wrong>
    <done>A peg never returns to its home row.</done>
  </step>

  <step id="dark-loop" kind="touch" find="ahead:m12=3" ring="m12"
        position="...lllllllll/...........D./....dddddddd:l">
    <say>Dark’s loop runs through your home row. Touch the hole that is three holes ahead of the marked peg.</say>
    <hint>Count one hole to the prow, and go on in your own home row.</hint>
    <done>So your sleepers are not safe for ever.</done>
  </step>
</lesson>
