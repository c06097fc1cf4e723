<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="guided-game" chapter="finale" order="10" practice="modern">
  <title>A guided game</title>
  <summary>A short game against the computer, with a coach at your side.</summary>

  <step id="game" kind="game" rules="modern,pegs=8,quick=yes" dice="14 12" opponent="no-hide" show="danger">
    <say>A quick game on a small boat, by the modern rules. Capture when you can, and stay out of reach. Leave dark with one peg to win.</say>
    <done>You are ready for the full board.</done>
  </step>
</lesson>
