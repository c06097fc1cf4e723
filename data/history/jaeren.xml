<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Jæren: where it never died</title>
  <summary>Boards like boats, the war years and a revival.</summary>
  <picture file="jaeren.svg">
    <caption>
      An impression of a boat-shaped board among the coastal farms. It shows no particular set
      or farm.
    </caption>
    <description>
      A boat-shaped board and two dice rest on a wall of round stones. Beyond it, flat green
      fields and farmhouses run down to the sea under a wide sky.
    </description>
  </picture>
  <heading>Boards like boats</heading>
  <claim standing="attested" sources="1 2 3">
    Norway’s daldøsa belongs to the coastal farms of Jæren. Its boards are usually shaped like a
    boat, with 12 + 13 + 12 holes. On its dice the dal is a cross.
  </claim>
  <board rules="jaeren">
    <caption>An impression of a Jæren board, not a likeness of any one.</caption>
  </board>
  <heading>The war years</heading>
  <claim standing="attested" sources="1">
    The game was played a great deal from 1940 to 1945. To some players, the pegs were
    Norwegians and Germans.
  </claim>
  <heading>1968: new life</heading>
  <claim standing="attested" sources="1">
    An article in 1968 revived the game, though in Jæren it had never died.
  </claim>
  <claim standing="reconstructed" sources="1 11">
    The Jæren rules in this app follow Alf Næsheim’s article of 2001, by way of the Ludii game
    library. The evidence for them is weak.
  </claim>
  <link to="play?rules=jaeren">Play on the Jæren board</link>
  <link to="variants?left=jaeren&amp;right=thisted">Compare Jæren with Thisted</link>
</history>
