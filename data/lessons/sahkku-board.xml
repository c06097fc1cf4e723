<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sahkku-board" rules="sahkku" chapter="sahkku" order="10">
  <title>Women, men and a king</title>
  <summary>Meet the Sámi game, and follow a soldier all the way round.</summary>
  <step id="sides" kind="touch" find="own">
    <say>Sáhkku is a Sámi game that is still played today. Its rules differ from place to place, and here you learn one form. You have the light soldiers: touch one.</say>
    <hint>They fill one of the outer rows.</hint>
    <done>Fifteen women face fifteen men, all asleep. On our board the women are light, and we draw lots for who starts.</done>
  </step>
  <step id="king" kind="touch" find="holes:m8">
    <say>One piece belongs to neither side. He is the king, in Sámi gonagas. Touch him.</say>
    <hint>He stands in the very middle.</hint>
    <done>Both sides will try to win him over. The game itself is won by capturing all the enemy’s soldiers.</done>
  </step>
  <step id="middle" position="13,a14/15/m8:l" dice="300" goal="at:m14" ring="a14" show="route">
    <say>Soldiers go along their home row, then back along the middle row. You have thrown a three and two blanks. Move the soldier that is awake.</say>
    <hint>Count three points round the corner.</hint>
    <done>A die shows X, 2, 3 or a blank. The X is called sáhkku and counts one; a blank is no step.</done>
  </step>
  <step id="head-on" kind="touch" position="14,m14/14,m3/m8:l" find="ahead:m3=3" ring="m3" show="enemy-route">
    <say>Dark sets out from the opposite corner. Touch the point that the dark soldier in the middle row would reach with a three.</say>
    <hint>It is coming towards your soldier.</hint>
    <done>The sides meet head on. Our source leaves dark’s direction open, so this is our own reading.</done>
  </step>
  <step id="visit" position="10,m2/10/m8:l" dice="300" goal="at:b2" ring="m2" show="route">
    <say>At the end of the middle row, your soldier turns into the enemy’s row. Take it there.</say>
    <done>Now it runs the whole length of dark’s row.</done>
  </step>
  <step id="back" position="6,b14/0,a12/m8:l" dice="300" goal="at:m14" ring="b14" show="route">
    <say>After the enemy’s row comes the middle row once more. Move on, and watch the soldier’s arrow.</say>
    <done>The arrow shows which row a soldier is heading for. This one is on its way home.</done>
  </step>
  <step id="home" position="0,m2,m1h/6/m8:l" dice="300" goal="at:a3">
    <say>These two soldiers are heading for different rows. Bring one of them into your home row.</say>
    <hint>Choose the one whose arrow points to your own row.</hint>
    <done>Unlike a peg in daldøs, a soldier comes home again, and then starts a new round.</done>
  </step>
</lesson>
