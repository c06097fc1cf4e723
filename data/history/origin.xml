<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Where did it come from?</title>
  <summary>A family of games far to the south, and two hypotheses.</summary>
  <picture file="origin.svg">
    <caption>
      An impression of a voyage that may never have happened. The ship and the city are
      imagined.
    </caption>
    <description>
      A ship with a striped sail crosses a night sea between northern mountains and a domed
      city. Two dashed wakes lead to it from different directions. Overhead, stars form three
      rows like a board.
    </description>
  </picture>
  <claim standing="unknown" sources="3 4">Nobody knows where daldøs came from, or when.</claim>
  <heading>The family</heading>
  <claim standing="attested" sources="3 4">
    Its relatives are the three-row games of racing and capturing from North Africa and western
    Asia, such as tâb and sîg. The nearest relative of all is in the north: the Sámi game
    sáhkku.
  </claim>
  <heading>Two hypotheses</heading>
  <note>A hypothesis is an idea that may be right, but has not been proved.</note>
  <pair>
    <card>
      <heading>By sea</heading>
      <claim standing="conjectured" sources="3">
        Peter Michaelsen suggests that the game came by sea: quite possibly in the Viking Age,
        but perhaps as late as 1800.
      </claim>
    </card>
    <card>
      <heading>With the Varangians</heading>
      <claim standing="conjectured" sources="4">
        Thierry Depaulis suggests that the Varangians brought the game north from the Byzantine
        world.
      </claim>
    </card>
  </pair>
  <map view="all" places="thisted jaeren sapmi north-africa western-asia constantinople novgorod mary-rose sea-route varangian-route">
    <caption>
      The dashed lines are hypotheses. Their courses are our own sketches, not known routes.
    </caption>
  </map>
  <heading>Older boards, or something else?</heading>
  <claim standing="conjectured" sources="16">
    Two ship-shaped boards from Novgorod, of the 13th and 14th centuries, have been read as
    boards for such a game. So has a diagram on a barrel lid from the Mary Rose, which sank in
    1545. This is conjecture only.
  </claim>
  <link to="history?term=varangians">Who were the Varangians?</link>
  <link to="variants?view=family">See daldøs beside sáhkku</link>
  <link to="history?event=by-sea">See the hypotheses on the timeline</link>
</history>
