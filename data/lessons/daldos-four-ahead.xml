<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="four-ahead" chapter="odds" order="20">
  <title>The worst place to stand</title>
  <summary>Why four holes ahead is so dangerous.</summary>

  <step id="four" kind="guess" goal="captured:m7" ring="m7" show="distances"
        position=".....lllllll/..D...L....../...........D:d">
    <say>A dark peg stands four holes behind yours. How many throws hit you?</say>
    <done>Any four hits, and so do the dice that add up to four. No distance is worse.</done>
  </step>

  <step id="five" kind="throws" goal="captured:m8" ring="m8" show="distances"
        position=".....lllllll/..D....L...../...........D:d">
    <say>Step just one hole further, to five. Tick every throw that hits you now.</say>
    <done>Down to {count} of {total}, since no die shows five.</done>
  </step>

  <step id="worst" kind="touch" find="most-threatened" show="distances"
        position=".....lllllll/.DLL.L.L...../...........D:l">
    <say>Use the chart. Touch the peg of yours that is in most danger.</say>
  </step>

  <step id="which" kind="choose" dice="23" moves="m5-m7 a12-a9 | m5-m8 a12-a10"
        position="...........L/..D.L......../...........D:l">
    <say>Here are two ways to play this throw, A and B. Choose the safer.</say>
  </step>

  <step id="escape" kind="move" dice="13" goal="safest" show="distances"
        position="...........L/...DL......../...........D:l">
    <say>You cannot get right away. Play the move that leaves dark the fewest hits.</say>
  </step>

  <step id="aim" kind="move" dice="23" goal="best-threat"
        position="...........L/.L......D..../.......ddddd:l">
    <say>Now turn it round. Move so that the most throws would hit the dark peg in the middle row.</say>
    <done>Four holes behind is the hunter’s best place.</done>
  </step>
</lesson>
