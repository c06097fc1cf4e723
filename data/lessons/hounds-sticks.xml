<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="hounds-sticks" rules="hounds" chapter="hounds" order="30">
  <title>What the sticks like</title>
  <summary>Some scores come far more often than others. Make use of it.</summary>
  <step id="ones" kind="throws" goal="left">
    <say>Four sticks can fall in {total} ways. Tick every throw that enters a hound.</say>
    <hint>Any one of the sticks can be the marked one.</hint>
    <done>{count} of {total}: one for each stick.</done>
  </step>
  <step id="twos" kind="guess" goal="total=2">
    <say>Guess how many of the {total} throws score 2.</say>
    <hint>In how many ways can you pick two of four sticks?</hint>
    <done>{count} of {total}, or {percent}. No score is more common.</done>
  </step>
  <step id="fives" kind="throws" goal="total=0">
    <say>Now tick every throw that scores 5.</say>
    <hint>No marked side may be up.</hint>
    <done>Just {count} of {total}. A 4 is as rare.</done>
  </step>
  <step id="lines" kind="throws" position="0,0,0,0,4/0,0,0,2,11:l" goal="slid" ring="l4">
    <say>Your hound stands in hole 4. Tick every throw that takes it onto a line.</say>
    <hint>The lines start at holes 6 and 8.</hint>
    <done>{count} of {total}, or {percent}.</done>
  </step>
  <step id="line-up" position="0,0,0,1,11/0,0,0,2,11:l" dice="1011" goal="at:l4">
    <say>Play the 3 so that the most common score takes a hound down the long shortcut next time.</say>
    <hint>Stand two holes before hole 6.</hint>
    <done>Now it can wait there for a 2, while the other hound takes the other throws.</done>
  </step>
</lesson>
