<?xml version="1.0" encoding="UTF-8"?>
<history version="1">
  <title>A novel and a lawyer</title>
  <summary>How the game came into print, and why 1661 proves nothing.</summary>
  <picture file="novel.svg">
    <caption>An impression of a writer’s desk. The book and the notes are not likenesses.</caption>
    <description>
      An oil lamp lights an open book, a quill and a sheet of notes with three rows of holes
      sketched on it. Outside the window the moon shines on the water.
    </description>
  </picture>
  <heading>1876: the novel</heading>
  <claim standing="attested" sources="3 4">
    The game first appears in print in 1876, in J. P. Jacobsen’s novel “Fru Marie Grubbe”. The
    scene is set in 1661.
  </claim>
  <heading>Was it played in 1661, then?</heading>
  <claim standing="unknown" sources="3 4">
    The novel cannot tell us. It was written more than two hundred years later, and a novelist
    may put whatever he likes into the past. It shows only that Jacobsen knew of the game.
  </claim>
  <claim standing="conjectured" sources="3 4">
    Jacobsen grew up in Thisted, and probably saw the game there as a boy.
  </claim>
  <heading>1927: the lawyer</heading>
  <claim standing="attested" sources="2 3 5">
    Hans Billeskov Jansen, a lawyer, found the set from Thy and perhaps the last person who
    played the game. He published his account in 1927. Both of the published rule sets rest
    on it.
  </claim>
  <link to="history?page=rebuilt">See what became of his account</link>
  <link to="variants?left=thisted&amp;right=ostergaard-gaston">
    Compare the two published rule sets
  </link>
</history>
