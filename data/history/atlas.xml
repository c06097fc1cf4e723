<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <view id="north-sea" at="56.9 10.1" reach="3.1">
    <name>North Sea coast</name>
  </view>
  <view id="sapmi" at="68.4 22" reach="5">
    <name>Sápmi</name>
  </view>
  <view id="mediterranean" at="34.5 22" reach="14">
    <name>Mediterranean</name>
  </view>
  <view id="all" at="49.5 17" reach="26">
    <name>Whole map</name>
  </view>
  <place id="thisted" at="56.957 8.694" page="thy">
    <name>Thisted</name>
  </place>
  <place id="jaeren" at="58.717 5.750" page="jaeren">
    <name>Jæren</name>
  </place>
  <place id="sapmi" at="70 26" radius="3.2" page="sahkku">
    <name>Sápmi</name>
  </place>
  <place id="north-africa" at="31.5 6" radius="7.5" page="origin">
    <name>North Africa</name>
  </place>
  <place id="western-asia" at="34 41" radius="6" page="origin">
    <name>Western Asia</name>
  </place>
  <place id="constantinople" at="41.017 28.967" page="origin" standing="conjectured">
    <name>Constantinople</name>
  </place>
  <place id="thebes" at="25.735 32.621" page="hounds">
    <name>Thebes</name>
  </place>
  <place id="novgorod" at="58.52 31.27" page="origin" standing="conjectured">
    <name>Novgorod?</name>
  </place>
  <place id="mary-rose" at="50.76 -1.10" page="origin" standing="conjectured">
    <name>Mary Rose?</name>
  </place>
  <place id="bornholm" at="55.143 14.921" page="islands">
    <name>Bornholm</name>
  </place>
  <place id="fano" at="55.414 8.410" page="islands">
    <name>Fanø</name>
  </place>
  <place id="mors" at="56.783 8.717" page="islands">
    <name>Mors</name>
  </place>
  <route id="sea-route" at="45 -9" page="origin" through="37.6 5 36.3 -2 35.7 -7 36.6 -11 43.5 -11.5 48.8 -6.5 50.2 -0.5 51.3 2.2 54 4 56.4 6.4">
    <name>Hypothesis: by sea</name>
  </route>
  <route id="varangian-route" at="50.5 32" page="origin" through="41.6 29.3 45.5 32 50.5 33 55.5 28.5 58.2 21.5 57.2 17.6">
    <name>Hypothesis: the Varangians</name>
  </route>
  <axis years="-2000 800 1400 1800 1850 1900 1950 2001"/>
  <event id="thebes" from="-1810" dating="about" place="thebes" view="mediterranean" page="hounds">
    <date>About 1810 BCE</date>
    <name>Thebes</name>
    <title>An unrelated game: Hounds and Jackals</title>
    <claim standing="attested" sources="10">
      The famous set of this peg game is made in Egypt.
    </claim>
  </event>
  <event id="by-sea" from="800" to="1800" dating="about" place="sea-route" view="all" page="origin">
    <date>From the Viking Age to 1800?</date>
    <name>By sea?</name>
    <title>Hypothesis: by sea</title>
    <claim standing="conjectured" sources="3">
      Michaelsen suggests that the game came by sea. The line on the map is our sketch, not a
      known route.
    </claim>
  </event>
  <event id="varangians" from="850" to="1100" dating="about" place="varangian-route constantinople" view="all" page="origin">
    <date>In the Varangians’ time?</date>
    <name>Varangians?</name>
    <title>Hypothesis: the Varangians</title>
    <claim standing="conjectured" sources="4">
      Depaulis suggests that they brought it from the Byzantine world. The line on the map is
      our sketch, not a known route.
    </claim>
  </event>
  <event id="novgorod" from="1200" to="1400" dating="about" place="novgorod" view="all" page="origin">
    <date>13th and 14th centuries</date>
    <name>Novgorod?</name>
    <title>Two boards from Novgorod</title>
    <claim standing="conjectured" sources="16">
      Two ship-shaped boards have been read as boards for a game of this kind.
    </claim>
  </event>
  <event id="mary-rose" from="1545" dating="exact" place="mary-rose" view="all" page="origin">
    <name>Mary Rose?</name>
    <title>A barrel lid on the Mary Rose</title>
    <claim standing="conjectured" sources="16">
      The ship sinks. A diagram on a barrel lid from it has been read as a board for a game of
      this kind.
    </claim>
  </event>
  <event id="oldest" from="1800" dating="about" view="north-sea" page="coast">
    <date>About 1800</date>
    <name>Oldest traces</name>
    <title>The oldest traces</title>
    <claim standing="attested" sources="5">
      The traces of daldøs itself go back this far, and no further.
    </claim>
  </event>
  <event id="grandfather" from="1814" dating="after" place="thisted" view="north-sea" page="thy">
    <date>After 1814</date>
    <name>Thisted</name>
    <title>A bedtime game in Thisted</title>
    <claim standing="attested" sources="3">
      A blacksmith later recalls his grandfather’s game. The grandparents were married in 1814.
    </claim>
  </event>
  <event id="kaldahl" from="1850" to="1863" dating="about" place="thisted" view="north-sea" page="thy">
    <date>Probably the 1850s or early 1860s</date>
    <name>Driftwood</name>
    <title>The driftwood set</title>
    <claim standing="attested" sources="3">
      The shepherd Lars Kaldahl carves a set in Thy. It is now in Thisted Museum.
    </claim>
  </event>
  <event id="bornholm" from="1856" dating="exact" place="bornholm" view="north-sea" page="islands">
    <name>Bornholm</name>
    <title>A saying on Bornholm</title>
    <claim standing="attested" sources="3 4">
      To “play daldøs” is to speculate your property away.
    </claim>
  </event>
  <event id="friis" from="1871" dating="exact" place="sapmi" view="sapmi" page="sahkku">
    <name>Sáhkku</name>
    <title>Sáhkku is described</title>
    <claim standing="attested" sources="7">J. A. Friis described the game in 1871.</claim>
  </event>
  <event id="novel" from="1876" dating="exact" view="north-sea" page="novel">
    <name>Novel</name>
    <title>The game in a novel</title>
    <claim standing="attested" sources="3 4">
      J. P. Jacobsen puts the game into “Fru Marie Grubbe”. That the scene is set in 1661 proves
      nothing.
    </claim>
  </event>
  <event id="fano" from="1886" dating="exact" place="fano" view="north-sea" page="islands">
    <name>Fanø</name>
    <title>A word on Fanø</title>
    <claim standing="attested" sources="3">The game has an entry in a dialect dictionary.</claim>
  </event>
  <event id="lawyer" from="1927" dating="exact" place="thisted" view="north-sea" page="novel">
    <name>Lawyer</name>
    <title>The lawyer’s account</title>
    <claim standing="attested" sources="2 3 5">
      Hans Billeskov Jansen publishes, having found the set in Thy and perhaps the last player.
    </claim>
  </event>
  <event id="silence" from="1927" to="1975" dating="about" view="north-sea" page="rebuilt">
    <date>From 1927 to the 1970s</date>
    <name>Silence?</name>
    <title>Silence in Denmark</title>
    <claim standing="conjectured" sources="3">
      The game is possibly not played in Denmark at all.
    </claim>
  </event>
  <event id="war" from="1940" to="1945" dating="exact" place="jaeren" view="north-sea" page="jaeren">
    <name>War years</name>
    <title>The war years in Jæren</title>
    <claim standing="attested" sources="1">
      The game is played a great deal. To some, the pegs are Norwegians and Germans.
    </claim>
  </event>
  <event id="revival" from="1968" dating="exact" place="jaeren" view="north-sea" page="jaeren">
    <name>New life</name>
    <title>New life in Norway</title>
    <claim standing="attested" sources="1">
      An article in 1968 revived the game, though in Jæren it had never died.
    </claim>
  </event>
  <event id="sorensen" from="1973" dating="exact" place="thisted" view="north-sea" page="rebuilt">
    <name>Sørensen</name>
    <title>The first rule set</title>
    <claim standing="attested" sources="5">Svend Sørensen writes rules for Thisted Museum.</claim>
  </event>
  <event id="second-set" from="2001" dating="exact" view="north-sea" page="rebuilt">
    <name>Østergaard &amp; Gaston</name>
    <title>The second rule set</title>
    <claim standing="attested" sources="2">
      Erik Østergaard and Anne Gaston publish their rules.
    </claim>
  </event>
  <event id="mors" dating="none" place="mors" view="north-sea" page="islands">
    <date>Undated</date>
    <name>Mors</name>
    <title>The set from Mors</title>
    <claim standing="attested" sources="3">
      A schoolteacher’s set, now in the National Museum of Denmark. With no date, it stands
      outside the timeline.
    </claim>
  </event>
</history>
