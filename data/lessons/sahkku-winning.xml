<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sahkku-winning" rules="sahkku" chapter="sahkku" order="50" practice="sahkku">
  <title>The last soldier</title>
  <summary>See the danger, slip past it and finish a game.</summary>
  <step id="danger" kind="mark" position="8,a12,m4/4,m15/m8:l" find="threatened">
    <say>Dark’s soldier is about to turn into your row. Mark every soldier of yours that it could capture with one throw.</say>
    <hint>Sleepers are safe, and so is anything behind it.</hint>
    <done>Only the awake soldier in front of it is in danger.</done>
  </step>
  <step id="slip" position="0,m12,m4/6,m7/m8:l" dice="330" goal="safe" show="danger">
    <say>You cannot capture with this throw. Play it so that no dark throw can capture you.</say>
    <hint>Get past the dark soldier.</hint>
    <done>When two soldiers have passed each other, both are safe for a while.</done>
  </step>
  <step id="wait" kind="choose" position="0,m14,m12/6,m6/m8:l" dice="300" moves="m12-m9 | m14-m11">
    <say>You must play the three. After which move can fewer dark throws capture?</say>
    <hint>Long distances need several high dice.</hint>
    <done>Keep your distance, and let the enemy be the one who comes close.</done>
  </step>
  <step id="last" position="0,m6/0,m4/b9d:l" dice="233" goal="won">
    <say>Dark has the king, but only one soldier. Win the game.</say>
    <hint>The king does not count.</hint>
    <done>The game ends with the last capture, even with dice left over.</done>
  </step>
  <step id="finish" kind="game" position="0,a12,a14,m15/0,b4,m1/m8l:l" opponent="greedy">
    <say>You have three soldiers and the king against two. Play to the end. This time the dice fall at random.</say>
    <done>Now you know one way to play sáhkku. If you meet Sámi players, ask how they play it.</done>
  </step>
</lesson>
