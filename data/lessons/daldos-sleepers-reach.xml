<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sleepers-reach" chapter="odds" order="40">
  <title>A sleeper’s short reach</title>
  <summary>Sleepers bite too, but only with a dal.</summary>

  <step id="reach" kind="mark" find="landing:b1" ring="b1"
        position=".....lllllll/............./d..........D:d">
    <say>Dark is to throw. Mark every hole where the marked sleeper could land.</say>
    <hint>It needs a dal, alone or in a sum.</hint>
    <done>A sleeper reaches {count} holes at most.</done>
  </step>

  <step id="next-door" kind="throws" goal="captured:m1" ring="m1"
        position=".....lllllll/L............/d..........D:d">
    <say>Your peg is right in front of the sleeper, and dark has another peg awake. Tick every throw that hits you.</say>
    <done>{count} of {total}: just as bad as if it were awake.</done>
  </step>

  <step id="four" kind="throws" goal="captured:m4" ring="m4" show="sleeper-distances"
        position=".....lllllll/...L........./d..........D:d">
    <say>Now you are four holes ahead of it. Tick every throw that hits you.</say>
    <done>Only {count} of {total}. A plain four does not wake it.</done>
  </step>

  <step id="row" kind="guess" goal="captured:m1" ring="m1"
        position=".lllllllllll/L............/dddddddddddd:d">
    <say>Here all of dark’s pegs are asleep, and you have just come out. How many throws hit you?</say>
    <done>For each sum with a dal, some sleeper stands at just that distance.</done>
  </step>

  <step id="in-reach" kind="mark" find="threatened"
        position=".....lllllll/.L..LL..L..../dddddddddddd:l">
    <say>Mark every peg of yours that a sleeper could hit.</say>
  </step>

  <step id="get-clear" kind="move" dice="12" goal="safe"
        position=".lllllllllll/..L........../dddddddddddd:l">
    <say>Get clear of the sleepers, so that no throw hits you.</say>
  </step>
</lesson>
