<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>Traces on the islands</title>
  <summary>A set on Mors, a word on Fanø and a saying on Bornholm.</summary>
  <picture file="islands.svg">
    <caption>
      Three islands and three kinds of trace: a set, a dictionary and a fortune lost. All are
      impressions, not likenesses.
    </caption>
    <description>
      Three arched windows look out on a green island, a sandy island and a rocky island. Below
      them lie a game board, an open book and a purse that spills its coins.
    </description>
  </picture>
  <heading>Mors: the second set</heading>
  <claim standing="attested" sources="3">
    A schoolteacher’s set from Mors is now in the National Museum of Denmark. It has no date.
    With the shepherd’s set from Thy that makes two, and no third Danish set is known.
  </claim>
  <heading>Fanø: a word</heading>
  <claim standing="attested" sources="3">
    The trace from Fanø is an entry in a dialect dictionary, from 1886.
  </claim>
  <heading>Bornholm: a saying</heading>
  <claim standing="attested" sources="3 4">
    On Bornholm only a saying survives, recorded in 1856. To “play daldøs” meant to speculate
    your property away.
  </claim>
  <claim standing="conjectured" sources="3 4">
    The game itself seems to have been forgotten there by then. The word had outlived it.
  </claim>
  <map view="north-sea" places="mors fano bornholm">
    <caption>The three Danish islands.</caption>
  </map>
  <link to="history?event=bornholm">Follow the traces on the timeline</link>
  <link to="play?rules=thisted">Play on a Danish board</link>
</history>
