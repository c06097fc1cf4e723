<lesson format="1" id="my-first" rules="modern">
  <title>Four holes ahead</title>
  <summary>Capture a peg, then count the throws.</summary>
  <step id="take" position="....llllllll/.L...D......./....dddddddd:l" dice="13" goal="captured">
    <say>Capture the dark peg in the middle row.</say>
    <hint>Count the holes between the two pegs.</hint>
    <done>The sum did it.</done>
  </step>
  <step id="count" kind="throws" position="....llllllll/.L...D......./....dddddddd:l" goal="captured:m6">
    <say>Tick every throw that captures it.</say>
    <done>{count} of {total} throws: {percent}.</done>
  </step>
</lesson>
