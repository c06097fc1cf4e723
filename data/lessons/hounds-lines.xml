<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="hounds-lines" rules="hounds" chapter="hounds" order="20">
  <title>Shortcuts and blocks</title>
  <summary>Slide along the lines, and mind the marked holes.</summary>
  <step id="shortcut" position="0,0,0,3,11/0,0,0,2,11:l" dice="0111" goal="slid">
    <say>Land on the start of a line, and it carries you to its end. Take the long shortcut.</say>
    <hint>The line starts at hole 6.</hint>
    <done>From 6 to 20. The board from Thebes links these holes; that the line runs forwards is our own reading.</done>
  </step>
  <step id="small" position="0,0,0,1,7/0,0,0,2,11:l" dice="1000" goal="slid">
    <say>There is a short line too. Find it with your 1.</say>
    <hint>The line starts at hole 8.</hint>
    <done>From 8 to 10, which is a marked hole.</done>
  </step>
  <step id="marked" kind="mark" position="0,0,0,0,10/0,0,0,2,11:l" find="holes:l10,l15,l20,l25">
    <say>No piece may pass one that stands in a marked hole. Mark all such holes on your own track.</say>
    <hint>Your hound stands in the first. Go on in fives.</hint>
    <done>Holes 10, 15, 20 and 25. While they are empty, anything may pass them.</done>
  </step>
  <step id="blocked" kind="touch" position="0,13,15,21,22/0,0,0,2,11:l" dice="1110" find="refused=blocked">
    <say>In our reading your own pieces block you too. Touch the hound that is blocked with this 3.</say>
    <hint>Which one would pass a hound in a marked hole?</hint>
    <done>It may not pass hole 15. A piece in a plain hole stops no one from passing.</done>
  </step>
  <step id="over" position="0,0,4,10,15/0,0,0,2,11:l" dice="1010" goal="at:l20" ring="l20">
    <say>Two hounds block the track. Get the third to the ringed hole all the same.</say>
    <hint>The line starts at hole 6.</hint>
    <done>In our reading a line ignores blocks.</done>
  </step>
  <step id="free" kind="turns" position="0,0,4,11,20/0,0,0,0,0:l" dice="1100 1110 0011" goal="slid">
    <say>A line cannot be used while its far end is taken. You will throw a 2 twice. Clear the way with the first, and take the shortcut with the second.</say>
    <hint>Move the hound in hole 20 first.</hint>
    <done>Keep hole 20 clear, and the shortcut stays open.</done>
  </step>
</lesson>
