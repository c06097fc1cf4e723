<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="lone-peg" chapter="odds" order="30">
  <title>The lone peg</title>
  <summary>A peg with no helper cannot hit its neighbour.</summary>

  <step id="two" kind="throws" goal="captured:m5" ring="m5"
        position="............/..L.D......../............:l">
    <say>You have only one peg, so nobody can use the other die. Tick every throw that hits the marked peg.</say>
    <figure name="helped" count="captured:m5" position="...........L/..L.D......../............:l"/>
    <done>Just {count} of {total}. With a helper it would be {helped}.</done>
  </step>

  <step id="reach" kind="mark" find="landing:m3"
        position="............/..L........../d...........:l">
    <say>Think of every throw. Mark all the holes where your lone peg could land.</say>
    <hint>What is the smallest sum, and what is the largest?</hint>
    <done>The very next hole is the one that it cannot reach.</done>
  </step>

  <step id="four" kind="guess" goal="captured:m7" ring="m7" show="lone-distances"
        position=".....lllllll/..D...L....../............:d">
    <say>Dark’s last peg is four holes behind you. How many throws hit you?</say>
    <done>Against a lone peg, the worst place is five ahead.</done>
  </step>

  <step id="which" kind="choose" dice="34" moves="m2-m9 | m2-m5 a12-a8"
        position="...........L/.L.D........./............:l">
    <say>Dark has one peg left. Which move is safer?</say>
  </step>

  <step id="under-its-nose" kind="move" dice="34" goal="safe"
        position="............/...DLL......./............:l">
    <say>Dark is alone again. Find the move after which no throw hits you.</say>
    <hint>One of your pegs is safe where it stands.</hint>
  </step>
</lesson>
