<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Thy: a grandfather and a shepherd</title>
  <summary>A bedtime game, and a set carved from driftwood.</summary>
  <picture file="thy.svg">
    <caption>
      An impression of a shepherd’s coast. It is no likeness of Lars Kaldahl or of the wood that
      he used.
    </caption>
    <description>
      A bleached tree trunk lies washed up in front of dark breakers. On a grassy dune above it,
      a shepherd stands in the wind among sheep.
    </description>
  </picture>
  <heading>The blacksmith’s grandfather</heading>
  <claim standing="attested" sources="3">
    One of the early traces is a memory. A blacksmith recalled that his grandfather played the
    game at bedtime, in Thisted in Thy.
  </claim>
  <claim standing="attested" sources="3">
    The memory has no exact date. The grandparents were married in Thisted in 1814, so it is
    placed some time after that.
  </claim>
  <heading>Wood from the sea</heading>
  <claim standing="attested" sources="3">
    Lars Kaldahl, a shepherd in Thy, carved a set from North Sea driftwood. It is now in Thisted
    Museum.
  </claim>
  <claim standing="conjectured" sources="3">
    He probably made it in the 1850s or early in the 1860s.
  </claim>
  <board rules="thisted">
    <caption>
      An impression of a Danish board, not a likeness of the museum’s. It follows the rules
      written for Thisted Museum in 1973.
    </caption>
  </board>
  <link to="play?rules=thisted">Play on the Thisted board</link>
  <link to="history?event=kaldahl">Find the driftwood set on the timeline</link>
</history>
