<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="capturing" chapter="rules" order="80">
  <title>Capturing a peg</title>
  <summary>Land on a dark peg, and count your chances of doing it.</summary>

  <step id="land" kind="move" dice="34" goal="captured"
        position="....llllllll/.L..D..L...../...ddddddddd:l">
    <say>Land exactly on a dark peg, and you capture it. Capture the one in the middle row.</say>
    <hint>Count the holes from your peg to the dark peg ahead of it. One die fits.</hint>
    <done>It is out of the game for good. Dark can do the same to you.</done>
  </step>

  <step id="by-sum" kind="move" dice="24" goal="captured"
        position="..L..lllllll/L.....D....../...ddddddddd:l">
    <say>This one is further away. Capture it.</say>
    <hint>Try the sum.</hint>
  </step>

  <step id="by-waking" kind="move" dice="13" goal="captured"
        position="llllllllllll/.D.........../.ddddddddddd:l">
    <say>A sleeper can capture as it wakes. Find the one that does.</say>
    <hint>Add the dice together, and count backwards from the dark peg in the middle row.</hint>
  </step>

  <step id="two" kind="move" dice="34" goal="captured=2"
        position="....llllllll/.L..DL...D.../...ddddddddd:l">
    <say>With a split, each of your two pegs can capture. Take both dark pegs in the middle row.</say>
    <hint>Count from each of your awake pegs to the dark peg ahead of it.</hint>
  </step>

  <step id="hits" kind="throws" goal="captured:m6" ring="m6"
        position="...........L/...L.D......./...ddddddddd:l">
    <say>A throw that lets you capture is a hit. The marked peg is two holes ahead of yours. Tick every throw that hits it.</say>
    <hint>Any throw with a two will do, since your other peg can use the other die.</hint>
    <hint>One throw makes two as a sum.</hint>
    <done>{count} of {total} throws. Point at a throw to see it played.</done>
  </step>

  <step id="far" kind="guess" goal="captured:m10" ring="m10"
        position="...........L/...L.....D.../...ddddddddd:l">
    <say>Now it is six holes ahead. Guess how many throws hit it.</say>
    <done>No single die reaches that far, so only a sum can hit.</done>
  </step>
</lesson>
