<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sahkku-king" rules="sahkku" chapter="sahkku" order="40">
  <title>The king changes sides</title>
  <summary>Win the strongest piece on the board, and put him to work.</summary>
  <step id="win" position="12,m13,m11/13/m8:l" dice="300" goal="claimed">
    <say>A soldier that lands on the king’s point wins him for its side. Win him.</say>
    <hint>One of your soldiers is exactly three points from him.</hint>
    <done>He is yours. He shares the point with your soldier, but will not travel with it.</done>
  </step>
  <step id="ways" kind="mark" position="5/5/m8l:l" dice="X00" find="landing:m8">
    <say>The king follows no route. He moves in a straight line, either way along or across the rows. Mark every point that he can reach with the X.</say>
    <hint>He never moves diagonally.</hint>
    <done>{count} points, where a soldier has only one. He never leaves the board, and never lands on a sleeper.</done>
  </step>
  <step id="strike" position="6/4,b11/m8l:l" dice="X30" goal="captured">
    <say>In our reading the king captures as a soldier does. Use both dice to reach the dark soldier that is awake.</say>
    <hint>Go along with one die, and across with the other.</hint>
    <done>Each die is a straight line, but he may turn between them.</done>
  </step>
  <step id="at-once" position="10,m10/10,m11/m8:l" dice="230" goal="claimed captured">
    <say>A dark soldier has slipped past yours. Win the king, and capture it with him in the same turn.</say>
    <hint>Win him with the two. Then move the king, not the soldier.</hint>
    <done>In our reading he may move as soon as he is won.</done>
  </step>
  <step id="steal" position="10,m11,m13/10,m6/m6d:l" dice="230" goal="claimed">
    <say>Now the king is dark’s, and a dark soldier stands with him. Win him back.</say>
    <hint>Spend both dice on your front soldier.</hint>
    <done>The king is never captured; he only changes sides. And he is no shield for a soldier.</done>
  </step>
  <step id="flee" position="6/4,m7/m9l:l" dice="330" goal="at:m3" ring="m7">
    <say>The ringed soldier is about to win your king. But soldiers cannot turn round. Put the king behind it.</say>
    <hint>Move him twice in the same direction, past the soldier.</hint>
    <done>From behind, he threatens the soldier and it cannot touch him.</done>
  </step>
</lesson>
