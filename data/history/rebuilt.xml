<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Nearly lost, and rebuilt</title>
  <summary>How one account became several rule sets.</summary>
  <picture file="rebuilt.svg">
    <caption>
      An impression, and only a comparison: rebuilding rules is like building a boat from one
      torn drawing.
    </caption>
    <description>
      A half-built wooden boat stands in a shed, with dashed lines where planks are missing. A
      torn drawing hangs on the wall. Through the door, two finished boats sail on the sea.
    </description>
  </picture>
  <claim standing="conjectured" sources="3">
    From 1927 until the 1970s, it is possible that nobody in Denmark played daldøs at all.
  </claim>
  <claim standing="attested" sources="3">
    Then copies of the Thisted set went on sale, and a few people still play.
  </claim>
  <heading>One account, two readings</heading>
  <claim standing="attested" sources="2 3 5">
    Two rule sets have been published, in 1973 and 2001. Both go back to Hans Billeskov Jansen’s
    account of 1927, and yet they differ.
  </claim>
  <pair>
    <card>
      <heading>1973: Sørensen</heading>
      <claim standing="reconstructed" sources="5">
        Svend Sørensen wrote rules for Thisted Museum. Any sleeping peg with room to move may
        wake, and the players may agree on a draw.
      </claim>
    </card>
    <card>
      <heading>2001: Østergaard and Gaston</heading>
      <claim standing="reconstructed" sources="2">
        Erik Østergaard and Anne Gaston wake the pegs in order, from the stern. One peg can
        capture more than once in a turn.
      </claim>
    </card>
  </pair>
  <heading>And three more</heading>
  <claim standing="reconstructed" sources="1 11 13 14">
    This app has three more rule sets. One follows the game from Jæren, one follows present-day
    house rules, and one follows a popular short account.
  </claim>
  <note>All five are reconstructions. None can claim to be the true old game.</note>
  <claim standing="reading" sources="13 14">
    A program needs an answer to every question. Only the modern rules say that a sum can wake a
    peg and that both dice must be used; we apply that to all five. The short account gives no
    board size, so we chose the Danish one.
  </claim>
  <sets rules="thisted ostergaard-gaston jaeren modern open"/>
  <link to="variants?left=thisted&amp;right=ostergaard-gaston">
    Compare the two published rule sets
  </link>
  <link to="learn?lesson=waking-in-order">Try waking the pegs in order</link>
</history>
