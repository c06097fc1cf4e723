<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="getting-behind" chapter="tactics" order="40">
  <title>Getting behind</title>
  <summary>The peg behind is the hunter.</summary>

  <step id="prey" kind="touch" find="enemy where=captured"
        position="...........L/....DL...D.../............:l">
    <say>Pegs only capture forwards. Touch the dark peg that some throw of yours could hit.</say>
    <done>You hunt that one, and the other hunts you.</done>
  </step>

  <step id="which" kind="choose" dice="24" moves="m4-m6 a10-a6 | m4-m10"
        position=".........L../...L..D....../...........D:l">
    <say>Overtake, or stay behind? Choose the safer move.</say>
  </step>

  <step id="hold-back" kind="move" dice="34" goal="safe threat"
        position="..........L./....L.D....../...........D:l">
    <say>Play so that you threaten to hit next turn, and dark does not.</say>
    <done>A spare peg can use up dice while the hunter waits.</done>
  </step>

  <step id="ambush" kind="move" dice="14" goal="safe best-threat"
        position="llllll.L..../.......D...../..........dd:l">
    <say>Dark has run past your sleepers. Wake one behind it, where the most throws would hit.</say>
  </step>

  <step id="let-it-pass" kind="turns" dice="22 23 14" goal="won"
        position=".L.........L/............./.D..........:l">
    <say>You will throw two twos. Dark’s last peg will then move five holes, and you will throw a dal and a four. Let it pass, and win.</say>
    <hint>Find the hole where dark will land, and count back from it.</hint>
  </step>
</lesson>
