<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Hounds and Jackals: rules lost</title>
  <summary>An unrelated peg game from Egypt, and what it means to reconstruct.</summary>
  <picture file="hounds.svg">
    <caption>An impression of the set from Thebes, not a likeness.</caption>
    <description>
      A small black and ivory gaming table on four bull’s feet stands by a river at sunset. A
      palm tree decorates its top. Five pins with hounds’ heads and five with jackals’ heads
      stand in its holes.
    </description>
  </picture>
  <claim standing="attested" sources="8">
    This game of pegs and holes was played in Egypt about 2000 BCE. Today it is also called Dogs
    and Jackals, the Palm Tree Game and 58 Holes.
  </claim>
  <claim standing="attested" sources="8">
    Boards are also known from Palestine (about 1300 BCE), Assyria (after 700 BCE), Cyprus and
    Luristan in Iran. A related game lasted into Christian Egypt.
  </claim>
  <heading>The set from Thebes</heading>
  <claim standing="attested" sources="10">
    The famous set is of ebony and ivory. It stands on four bull’s feet, with a palm tree on
    top, five hound pins and five jackal pins. It comes from Lord Carnarvon’s dig at Thebes and
    dates from about 1810 BCE, under Amenemhat IV.
  </claim>
  <board rules="hounds">
    <caption>An impression of the board, with reconstructed rules.</caption>
  </board>
  <heading>A board without its rules</heading>
  <claim standing="unknown" sources="8">
    The game’s ancient name is lost, and so are its rules.
  </claim>
  <note>
    To reconstruct is to make up rules that fit what survives. That can give a game that works,
    but it cannot show how Egyptians played.
  </note>
  <claim standing="reconstructed" sources="9 15">
    Our rules follow a web account that credits a book from 1987. The account contradicts itself
    in places, so we offer two rule sets.
  </claim>
  <pair>
    <card>
      <heading>What the board shows</heading>
      <claim standing="attested" sources="11">
        On the Thebes board, lines link hole 6 with hole 20, and hole 8 with hole 10.
      </claim>
    </card>
    <card>
      <heading>What we make of it</heading>
      <claim standing="reading" sources="11 15">
        We let those lines carry a piece forward. That is our choice, and so are the duty to
        move and the quick game.
      </claim>
    </card>
  </pair>
  <link to="learn?lesson=hounds-board">Learn to play Hounds and Jackals</link>
  <link to="play?rules=hounds,quick=yes">Play a quick game of Hounds and Jackals</link>
  <link to="odds?rules=hounds">Explore the odds of the casting sticks</link>
  <link to="variants?left=hounds&amp;right=hounds-modern">Compare the two reconstructions</link>
</history>
