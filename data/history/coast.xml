<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>A game from the coast</title>
  <summary>Three rows of holes, two long dice and two names.</summary>
  <picture file="coast.svg">
    <caption>
      An impression of the game by the North Sea. It shows no particular set or beach.
    </caption>
    <description>
      A boat-shaped board with light and dark pegs lies on a beach at sunset, beside two long
      dice. Behind it are dunes, a low house and boats with red sails.
    </description>
  </picture>
  <claim standing="reconstructed" sources="2 5">
    Daldøs is a chase for two players. You throw two long dice, wake your pegs and send them
    along three rows of holes. Land on an enemy peg, and it leaves the game for good.
  </claim>
  <heading>Two countries, two names</heading>
  <claim standing="attested" sources="1 3">
    In Denmark the game is called daldøs, and every trace of it comes from the coast. In Norway
    it is called daldøsa, and it is known only from coastal farms in Jæren, in Rogaland.
  </claim>
  <claim standing="attested" sources="5">The oldest traces date from about 1800.</claim>
  <map view="north-sea" places="thisted jaeren mors fano bornholm">
    <caption>Where the game has left traces. Choose a place to read about it.</caption>
  </map>
  <heading>Two sizes of board</heading>
  <claim standing="attested" sources="1 2 3">
    Danish boards have 16 + 17 + 16 holes, and Norwegian boards 12 + 13 + 12. On both, the
    middle row has one hole more than the others.
  </claim>
  <board rules="thisted">
    <caption>The Danish size: an impression that you can play on.</caption>
  </board>
  <board rules="jaeren">
    <caption>The Norwegian size: an impression that you can play on.</caption>
  </board>
  <link to="learn?lesson=board">Learn to play daldøs</link>
  <link to="play?rules=modern">Play by the modern rules</link>
</history>
