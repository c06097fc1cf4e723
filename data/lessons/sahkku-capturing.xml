<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sahkku-capturing" rules="sahkku" chapter="sahkku" order="30">
  <title>Three dice, three chances</title>
  <summary>Capture with each die, and take a whole pile at once.</summary>
  <step id="capture" position="12,m13/12,m10/m8:l" dice="230" goal="captured">
    <say>Land on an awake enemy to capture it. Each die is one step, and you choose the order. Capture the dark soldier.</say>
    <hint>Play the three first.</hint>
    <done>With the two first, you would have passed it. A step may pass anything.</done>
  </step>
  <step id="two" position="10,m14,m7/10,m12,m4/m8:l" dice="230" goal="captured=2">
    <say>The dice may go to different soldiers. Capture both dark soldiers in the middle row.</say>
    <hint>Count from each of your soldiers to the enemy in front of it.</hint>
    <done>One die each. A die can never be divided.</done>
  </step>
  <step id="share" position="10,m14,m12/12/m8:l" dice="200" goal="landed:m12">
    <say>In our reading, awake soldiers of one side may share a point. Put your two together.</say>
    <hint>Move the one at the back.</hint>
    <done>They still move one at a time. But a pile is a risk, as you will see.</done>
  </step>
  <step id="pile" position="10,m7/9,m5,m2,m2,m2/m8:l" dice="230" goal="captured=4">
    <say>A landing captures every enemy soldier on the point. Capture four in this turn.</say>
    <hint>Land on the single soldier on your way to the pile.</hint>
    <done>Every landing counts, not just the last.</done>
  </step>
  <step id="sleepers" kind="touch" position="8,m1/13/m8:l" dice="X23" find="refused:m1=on-sleeper" ring="m1">
    <say>The ringed soldier can use two of the dice right now, but not the third. Touch the point where it may not land.</say>
    <hint>Count one, two and three points into dark’s row.</hint>
    <done>In daldøs a sleeper can be captured. In our reading of sáhkku it is safe.</done>
  </step>
  <step id="all-dice" position="0,m2,b1/13/m8:l" dice="3X0" goal="steps=2">
    <say>In our reading you must play as many dice as you can. Find the way to play both the X and the three.</say>
    <hint>Only the soldier in the middle row has room for the three.</hint>
    <done>Had the X gone to that soldier first, the three would have landed on a sleeper.</done>
  </step>
  <step id="odds" kind="guess" position="10,m13/12,m10/m8:l" goal="captured" ring="m10">
    <say>The dark soldier stands three points ahead of yours. Guess how many of the {total} throws can capture it.</say>
    <hint>Any three will do, and so will dice that add up to three.</hint>
    <done>{count} of {total}, or {percent}. With three dice, it is dangerous to stand close.</done>
  </step>
</lesson>
