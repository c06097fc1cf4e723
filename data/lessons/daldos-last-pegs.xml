<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="last-pegs" chapter="tactics" order="50">
  <title>The last pegs</title>
  <summary>With few pegs left, every count matters.</summary>

  <step id="duel" kind="guess" goal="won"
        position="............/.L....D....../............:l">
    <say>One peg each, and dark is five holes ahead. How many throws win the game for you?</say>
    <done>With one peg you have no choices left. That is why a second peg is worth so much.</done>
  </step>

  <step id="pincer" kind="move" dice="33" goal="best-threat"
        position="............/.L.L....D..../............:l">
    <say>Two hunters cover more throws than one. Place them so that the most throws would hit.</say>
  </step>

  <step id="helper" kind="move" dice="12" goal="best-threat"
        position="........l.../...L....D..../............:l">
    <say>A lone hunter can only use the sum. Make the move that gives you the most hits next turn.</say>
    <done>Once awake, the helper can take the spare die.</done>
  </step>

  <step id="which" kind="choose" dice="34" moves="m7-m10 m8-m12 | m8-b11"
        position="............/.....DLL...../............:l">
    <say>You are ahead, so give nothing away. Which move is safer?</say>
  </step>

  <step id="loop" kind="move" dice="24" goal="most-captures"
        position="............/..D........L./...L.......d:l">
    <say>Dark has two pegs left, and so have you. Capture as many as you can.</say>
  </step>

  <step id="plan" kind="turns" dice="12 11 34" goal="won"
        position="..L........./L....D......./............:l">
    <say>You will throw a dal and a two. Dark will move two holes, and then you throw a three and a four. Plan ahead, and win.</say>
    <hint>Find the hole where dark will land, and count back from it.</hint>
  </step>
</lesson>
