<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <source id="1">
    <short>Næsheim 2001</short>
    <reference>
      Alf Næsheim, “Daldøsa, an old dice game with an obscure origin”, Board Games Studies 4
      (2001), 9–14.
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="2">
    <short>Østergaard &amp; Gaston 2001</short>
    <reference>
      Erik Østergaard &amp; Anne Gaston, “Daldøs – the rules”, Board Games Studies 4 (2001),
      15–17.
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="3">
    <short>Michaelsen 2001</short>
    <reference>
      Peter Michaelsen, “Daldøs: an almost forgotten dice board game”, Board Games Studies 4
      (2001), 19–31.
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="4">
    <short>Depaulis 2001</short>
    <reference>
      Thierry Depaulis, “An Arab game in the North Pole?”, Board Games Studies 4 (2001), 77–82.
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="5">
    <short>Michaelsen 1999</short>
    <reference>
      Peter Michaelsen, “Daldøs og Sakku – to gamle nordiske spil med fjerne slægtninge”, Ord
      &amp; Sag 19 (1999), 15–28.
    </reference>
    <note>
      Pages 17–18 reprint Svend Sørensen’s rules of 1973 for Thisted Museum. Known to us through
      a summary.
    </note>
  </source>
  <source id="6">
    <short>Borvo 2001</short>
    <reference>
      Alan Borvo, “Sáhkku, The ‘Devil’s Game’”, Board Games Studies 4 (2001), 33–52.
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="7">
    <short>Friis 1871</short>
    <reference>J. A. Friis, Lappisk Mythologi, Eventyr og Folkesagn (1871).</reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="8">
    <short>Crist et al. 2016</short>
    <reference>
      W. Crist, A.-E. Dunn-Vaturi &amp; A. de Voogt, Ancient Egyptians at Play (2016).
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="9">
    <short>Botermans et al. 1987</short>
    <reference>J. Botermans et al., The World of Games (1987).</reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="10">
    <short>Metropolitan Museum</short>
    <reference>Metropolitan Museum of Art, 26.7.1287a–k.</reference>
    <note>The museum’s record of the set from Thebes. Known to us through a summary.</note>
  </source>
  <source id="11">
    <short>Ludii</short>
    <reference>Digital Ludeme Project (Ludii): “Sáhkku”, “Daldøsa”, “58 Holes”.</reference>
    <note>Three entries in a library of games.</note>
  </source>
  <source id="12">
    <short>Michaelsen 2003</short>
    <reference>
      Peter Michaelsen, “On some unusual types of stick dice”, Board Game Studies 6 (2003).
    </reference>
    <note>Known to us through a summary.</note>
  </source>
  <source id="13">
    <short>How to Play Daldøs</short>
    <reference>“How to Play Daldøs: Rules, Tactics and History”.</reference>
    <note>
      A web guide. It gives the modern rules, two habits of good play and our summary of
      sources 1 to 5.
      We do not know its author, its site or its date.
    </note>
  </source>
  <source id="14">
    <name>A short web account</name>
    <note>
      It refers to the site Board and Pieces, and gives the open rules and the quick game.
      We do not know its author, its site or its date.
    </note>
  </source>
  <source id="15">
    <name>A web account of Dogs and Jackals</name>
    <note>
      A web account that credits source 9 and Cyningstan’s Traditional Board Games. It is also
      our summary of sources 8 and 10.
      We do not know its author, its site or its date.
    </note>
  </source>
  <source id="16">
    <short>St. Thomas Guild 2018</short>
    <reference>“A medieval ‘ship’ game”, St. Thomas Guild, 2018-02-26.</reference>
    <note>A blog post.</note>
  </source>
</history>
