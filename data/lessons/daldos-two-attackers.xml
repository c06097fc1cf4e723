<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="two-attackers" chapter="odds" order="50">
  <title>Two attackers</title>
  <summary>Why chances do not just add up.</summary>

  <step id="both" kind="guess" goal="captured:m6" ring="m6"
        position=".....lllllll/.D.D.L......./...........D:d">
    <figure name="far" count="captured:m6" position="............/.D...L......./...........D:d"/>
    <figure name="near" count="captured:m6" position="............/...D.L......./...........D:d"/>
    <say>One dark peg hits you with {far} throws, and the other with {near}. How many of the {total} throws hit you?</say>
    <done>Some throws hit with both pegs, and each throw counts only once.</done>
  </step>

  <step id="close" kind="throws" goal="captured:m6" ring="m6"
        position=".....lllllll/..D.DL......./...........D:d">
    <say>The attackers are one and three holes behind. Tick every throw that hits you.</say>
    <hint>It is quicker to find the throws that miss.</hint>
    <done>{count} of {total}. A dal and a three hits both ways, but it is still one throw.</done>
  </step>

  <step id="in-the-way" kind="guess" goal="captured:m6" ring="m6"
        position=".....lllllll/..D.DL......./............:d">
    <figure name="before" count="captured:m6" position=".....lllllll/..D.DL......./...........D:d"/>
    <say>That was {before} throws. Now dark’s third peg is gone, and both dice must still be used. How many hit you?</say>
    <done>A dal and a three now miss: both attackers would need the same hole.</done>
  </step>

  <step id="far" kind="throws" goal="captured:m9" ring="m9"
        position=".....lllllll/.DD.....L..../............:d">
    <say>Now they are six and seven holes behind. Tick every throw that hits you.</say>
    <done>{count} of {total}. Here the chances do add up, since no throw has two sums.</done>
  </step>

  <step id="two-targets" kind="guess" goal="captured"
        position=".....lllllll/..DLL......../...........D:d">
    <say>Now one attacker has two targets. How many throws hit at least one of them?</say>
    <done>Only the throws with neither a dal nor a two miss.</done>
  </step>

  <step id="which" kind="choose" dice="34" moves="m5-m9 a12-a9 | m5-m8 a12-a8"
        position="...........L/D..DL......../............:l">
    <say>Count for both attackers. Which move is safer?</say>
  </step>

  <step id="least" kind="move" dice="24" goal="safest"
        position="............/.D..DLL....../............:l">
    <say>Two hunters are after two of your pegs. Leave them the fewest hits.</say>
  </step>
</lesson>
