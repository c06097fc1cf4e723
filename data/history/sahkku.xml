<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Sáhkku, the nearest relative</title>
  <summary>A Sámi game, with a king who changes sides.</summary>
  <picture file="sahkku.svg">
    <caption>
      An impression of sáhkku under the northern lights. The board and pieces are not likenesses
      of any real set.
    </caption>
    <description>
      Green northern lights hang over snowy mountains and a fjord. In lamplight stands a long
      board with two rows of carved pieces, a tall king between them and three dice.
    </description>
  </picture>
  <claim standing="attested" sources="6 11">
    Sáhkku is a Sámi capturing game from northern Scandinavia. The two sides are the women and
    the men. Between them stands a king, gonagas, who changes sides as the game goes on.
  </claim>
  <claim standing="attested" sources="7">J. A. Friis described the game in 1871.</claim>
  <heading>A family likeness</heading>
  <claim standing="attested" sources="3 4">
    Of all the three-row games, sáhkku is the nearest relative of daldøs.
  </claim>
  <claim standing="attested" sources="12">
    One kind of sáhkku die in Norsk Folkemuseum is marked just like the dice from Jæren.
  </claim>
  <board rules="sahkku">
    <caption>
      An impression of a sáhkku board. Each side needs three X to begin, so keep throwing.
    </caption>
  </board>
  <heading>One form among several</heading>
  <note>
    The rules vary from place to place. If you know other rules than ours, you are not wrong.
  </note>
  <claim standing="reconstructed" sources="6 11">
    This app follows Alan Borvo’s article of 2001, as the Ludii game library gives it.
  </claim>
  <claim standing="reading" sources="6 11">
    Where that account is silent, the choices are ours. Among them: the sides meet head on,
    nothing lands on a sleeper, and an X must wake a soldier, if it can, once the enemy has no
    sleepers left.
  </claim>
  <map view="sapmi" places="sapmi">
    <caption>Sápmi, shown as a rough region without borders.</caption>
  </map>
  <link to="learn?lesson=sahkku-board">Learn to play sáhkku</link>
  <link to="play?rules=sahkku">Play a game of sáhkku</link>
  <link to="odds?rules=sahkku">Explore the odds of the three dice</link>
  <link to="variants?view=family">See daldøs beside sáhkku</link>
</history>
