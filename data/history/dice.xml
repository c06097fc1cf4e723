<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>The long dice</title>
  <summary>Four faces, one special mark and an odd pair of sums.</summary>
  <picture file="dice.svg">
    <caption>
      A Danish die with its A and a Norwegian die with its cross. They are impressions, not
      likenesses.
    </caption>
    <description>
      Two long wooden dice with pointed ends lie on a workbench among shavings, with a knife and
      a half-carved stick. One shows an A and two strokes, the other a cross and four strokes.
    </description>
  </picture>
  <claim standing="attested" sources="12">
    A daldøs die is not a cube. It is carved from wood, with four long faces and pointed or
    rounded ends.
  </claim>
  <heading>An A or a cross</heading>
  <claim standing="attested" sources="1 2 3">
    Three faces carry two, three and four strokes. The fourth counts as one and is called the
    dal. It is marked with an A in Denmark and with a cross in Norway.
  </claim>
  <die rules="thisted">
    <caption>An impression of a Danish die. Drag it, or use the buttons, to turn it.</caption>
  </die>
  <heading>Four or six, never five</heading>
  <claim standing="attested" sources="2 3">
    You might expect opposite faces to add up to 5. They do not. The dal lies opposite the three
    strokes, and the two strokes opposite the four, so the sums are 4 and 6.
  </claim>
  <die rules="jaeren">
    <caption>An impression of a Norwegian die. Turn it twice to check the opposite face.</caption>
  </die>
  <claim standing="attested" sources="12">
    One kind of sáhkku die in Norsk Folkemuseum is marked just like the dice from Jæren.
  </claim>
  <link to="learn?lesson=waking">Learn what a dal does</link>
  <link to="odds?rules=modern">Explore the odds of two long dice</link>
</history>
