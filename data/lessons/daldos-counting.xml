<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="counting" chapter="odds" order="10">
  <title>Counting the throws</title>
  <summary>Every chance in the game is a count of throws.</summary>

  <step id="five" kind="throws" goal="total=5">
    <say>To know a chance, count the throws that give it. Tick every throw that adds up to five.</say>
    <done>{count} of {total}, or {percent}. No sum is more common.</done>
  </step>

  <step id="high" kind="throws" goal="total=7,8">
    <say>Tick every throw that adds up to seven or more.</say>
    <done>Only {count} of {total}. Long moves are rare.</done>
  </step>

  <step id="one" kind="throws" goal="captured:m4" ring="m4"
        position=".....lllllll/..DL........./...........D:d">
    <say>Now count your danger. Dark is to throw, one hole behind your marked peg. Tick every throw that hits you.</say>
    <done>Every throw with a dal: {count} of {total}.</done>
  </step>

  <step id="three" kind="throws" goal="captured:m6" ring="m6"
        position=".....lllllll/..D..L......./...........D:d">
    <say>Now dark is three holes behind. Tick every throw that hits you.</say>
    <hint>First the single dice, then the sums.</hint>
    <done>{count} of {total}: the single die and the sums together.</done>
  </step>

  <step id="eight" kind="guess" goal="captured:m11" ring="m11"
        position=".....lllllll/..D.......L../...........D:d">
    <say>Eight holes behind. How many throws hit you?</say>
    <done>Only two fours go that far.</done>
  </step>

  <step id="worse" kind="touch" find="most-threatened"
        position=".....lllllll/..DL.L...L.../...........D:l">
    <say>Touch the peg of yours that the most throws can hit.</say>
    <done>The nearest is not always the one in most danger.</done>
  </step>
</lesson>
