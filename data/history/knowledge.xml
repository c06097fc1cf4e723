<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>What we know, and what we don’t</title>
  <summary>The evidence weighed, with the sources and a glossary.</summary>
  <picture file="knowledge.svg">
    <caption>
      An impression of an imagined gallery. The two Danish sets are really in different museums,
      and the third case stays empty.
    </caption>
    <description>
      A child and an adult look at three glass cases in a dark gallery. Two hold a board under a
      spotlight. The third holds only a dashed outline.
    </description>
  </picture>
  <pair>
    <card>
      <heading>We know</heading>
      <claim standing="attested" sources="1 3 5">
        The game was played on the coasts of Denmark and in Jæren. Its traces go back to about
        1800.
      </claim>
      <claim standing="attested" sources="1 2 3">
        We know its boards and dice, and two Danish sets survive.
      </claim>
    </card>
    <card>
      <heading>We don’t know</heading>
      <claim standing="unknown" sources="3 4">
        We do not know how old the game is, who brought it or by which route.
      </claim>
      <claim standing="unknown" sources="2 3 5">
        Both published rule sets rest on one account from 1927. They differ, so we cannot be
        sure how the old players played.
      </claim>
    </card>
  </pair>
  <heading>Errors that circulate</heading>
  <claim standing="attested" sources="3 4">
    Only a saying survives from Bornholm, not the game itself.
  </claim>
  <note>
    We have no source to cite for two more corrections. Bornholm is Danish, not Swedish. And the
    Hounds and Jackals set from Thebes was excavated in 1910, not in 1932.
  </note>
  <heading>How claims are marked</heading>
  <legend/>
  <heading>The sources</heading>
  <note>
    We know the articles and books through summaries and have not read the originals. The text
    and its translations were written by a language model, which also drew the pictures.
  </note>
  <bibliography/>
  <link to="history?view=glossary">Look up words in the glossary</link>
  <link to="history?view=map">Weigh the evidence on the map and timeline</link>
  <link to="variants?left=modern&amp;right=thisted">Compare the rules for yourself</link>
</history>
