<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sahkku-entering" rules="sahkku" chapter="sahkku" order="20">
  <title>Three X to begin</title>
  <summary>Set the X aside, enter play and wake your soldiers.</summary>
  <step id="enter" kind="turns" dice="X23 X0X XXX" goal="woke">
    <say>To enter play you need three X, and you have three throws. Each X is set aside. Throw, and then play your three X.</say>
    <hint>Begin with the soldier at the front of your row.</hint>
    <done>You are in. From now on you throw once a turn.</done>
  </step>
  <step id="miss" kind="turns" dice="2X3 XX0 XX2" goal="lost-throw">
    <say>It does not always work. Throw three times, and see.</say>
    <done>Two X are not enough. In our reading they do not carry over, so the next turn starts afresh.</done>
  </step>
  <step id="chance" kind="guess" goal="woke">
    <figure name="p" turn-chance="left"/>
    <say>Three dice can fall in {total} ways. Guess how many of them give three X at once.</say>
    <done>Only {count} of {total}. Setting X aside helps a lot: in a whole turn, the chance is {p}.</done>
  </step>
  <step id="foremost" kind="touch" position="11,m12/12/m8:l" dice="X00" find="can=woke">
    <say>An X may wake a soldier, which then steps one point forwards. Touch the sleeper that has room to wake.</say>
    <hint>Nothing may land on a sleeping soldier.</hint>
    <done>In our reading nothing lands on a sleeper, so soldiers wake from the front.</done>
  </step>
  <step id="run" position="12/13/m8:l" dice="X23" goal="at:m13" ring="m13">
    <say>A soldier that has just woken may use the other dice too. Take one to the ringed point, one die at a time.</say>
    <hint>The X must come first.</hint>
    <done>Three dice, three steps.</done>
  </step>
  <step id="duty" position="3,m6/0,b9/m8:l" dice="X20" goal="woke">
    <say>Dark has no sleepers left, and you still have three. Play the throw, and see what your X may do.</say>
    <hint>The other side has no sleepers left, so your X must wake a soldier.</hint>
    <done>Once the enemy has no sleepers, an X must wake. We added this rule, so that no one can hide behind sleepers for ever.</done>
  </step>
</lesson>
