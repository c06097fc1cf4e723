<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="winning" chapter="rules" order="100" practice="modern">
  <title>Winning the game</title>
  <summary>The last peg, and the quick game. After this you can play.</summary>

  <step id="last" kind="move" dice="24" goal="won"
        position="............/..L..L..D..../............:l">
    <say>You win by capturing all of dark’s pegs. There is one left. Win the game.</say>
  </step>

  <step id="last-two" kind="move" dice="23" goal="won"
        position="............/L..DL.D....../............:l">
    <say>Two are left. Win with this one throw.</say>
  </step>

  <step id="quick" kind="move" rules="modern,quick=yes" dice="13" goal="won"
        position="...L......../.L...D.L...../....D.......:l">
    <say>Before you start, you may agree on a quick game. Then a side has lost when only one of its pegs is left. Win this quick game.</say>
  </step>

  <step id="finish" kind="turns" dice="23 11 24" goal="won"
        position="............/.L..L.D...D../............:l">
    <say>Back to the full game, where the players simply agree who starts. It is your throw. Win in two turns.</say>
    <done>You now know all the rules that Daldøs is played by here. The app calls them Modern.</done>
  </step>
</lesson>
