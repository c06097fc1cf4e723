<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="waking" chapter="rules" order="50">
  <title>Waking the pegs</title>
  <summary>Every peg starts asleep, and only a dal can wake it.</summary>

  <step id="sleeper" kind="touch" find="own asleep"
        position=".L..L..l..../...L........./dddddddddddd:l">
    <say>An awake peg points along its route. A sleeping peg, a sleeper, stands across the row. Touch your sleeper.</say>
    <hint>Look for the light peg that is turned differently from the others.</hint>
    <done>At the start of a game, all the pegs are asleep.</done>
  </step>

  <step id="wake" kind="move" dice="13" goal="woke:a1" ring="a1"
        position="lllllllllll./.....L......./dddddddddddd:l">
    <say>A dal wakes a sleeper: it turns and moves one hole. Wake the marked peg, and give the three to your awake peg.</say>
    <hint>Touch the marked peg, then the first hole of the middle row.</hint>
    <done>It stays awake, and can use any die from now on.</done>
  </step>

  <step id="any-sleeper" kind="move" dice="12" goal="at:a7" ring="a7"
        position="..ll...lll../.....L......./dddddddddddd:l">
    <say>Any sleeper with room ahead may wake. Wake one into the marked hole.</say>
    <hint>A dal moves a sleeper one hole towards the stern.</hint>
  </step>

  <step id="wait" kind="turns" dice="23 34 11" goal="woke=2">
    <say>You and dark take turns. If nothing can move, the throw is lost. Throw until you can wake two pegs.</say>
    <hint>Each dal can wake one peg. Start nearest the stern.</hint>
    <done>A double dal can wake two.</done>
  </step>

  <step id="lost" kind="guess" goal="lost-throw">
    <say>All your pegs are asleep. How many throws give you no move? Set the slider, then press Check.</say>
    <hint>No dal, no move.</hint>
    <done>{count} of {total} throws do nothing at the start, for dark as well as for you.</done>
  </step>
</lesson>
