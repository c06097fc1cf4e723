<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="jumping" chapter="rules" order="40">
  <title>Jumping and blocked holes</title>
  <summary>Pass any peg, but never land on your own.</summary>

  <step id="over-own" kind="move" dice="33" goal="at:m8" ring="m8"
        position="............/.L.L........./dddddddddddd:l">
    <say>A peg may jump over your other pegs. Get one into the marked hole.</say>
    <hint>Which peg stands as far from the marked hole as both dice together?</hint>
  </step>

  <step id="over-dark" kind="move" dice="22" goal="at:m6" ring="m6"
        position="........L.../.LD.D......../..dddddddddd:l">
    <say>It may jump over dark pegs too, and nothing happens to them. Reach the marked hole.</say>
    <hint>Which peg stands as far from the marked hole as both dice together?</hint>
    <done>The holes that you jump over count, full or empty.</done>
  </step>

  <step id="blocked" kind="mark" dice="23" find="refused:m2=own-peg" ring="m2"
        position="............/.LLL..L....../dddddddddddd:l">
    <say>A peg may never land on one of your own. Touch all that block the marked peg, then press Check.</say>
    <hint>Count two holes, three holes and five holes.</hint>
    <done>The two and the sum are blocked. Only the three is free.</done>
  </step>

  <step id="make-room" kind="move" dice="24" goal="landed:m4"
        position="............/.L.L........./dddddddddddd:l">
    <say>You can make room first. Bring your rear peg into the hole where the front one stands now.</say>
    <hint>Move the front peg first, and save the two.</hint>
  </step>
</lesson>
