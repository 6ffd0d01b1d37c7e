<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="mess" name="The Mess">
    <include src="../pictures/mess.xml"/>
    <music src="../music/accusation.ogg" volume="0.6" if="objection > 0"/>
    <description>
      The long table was already laid for breakfast, under a paper garland. There was a good stove, a bad piano, the
      staff photograph, and the gong, which brings everyone. The hall was west and the kitchen east.
    </description>
    <each-turn id="aside" once="true" if="objection == 0 and dunnock in self and rao in self and not knows(borrowed)">
      They had not noticed me; it is my chief method.
      <line who="dunnock">And where’s your bottle got to, Doctor? I’ve been right through the library.</line>
      <line who="rao" mood="ashamed">I cannot think, Mrs Dunnock. Please do not look downstairs.</line>
    </each-turn>
    <exit dir="east" to="kitchen"/>
    <scenery id="mess_lamp" name="lampshade" aka="shade, hanging lamp">
      It hung over the middle of the table. I sit at the end, and have come to know the food by its outline.
    </scenery>
    <scenery id="teapot" name="teapot" aka="tea">
      Stone cold. It holds fourteen cups, and had been thought equal to anything.
    </scenery>
    <scenery id="mess_window" name="window" aka="curtains">It would have a fine view of the fjord, in February.</scenery>
    <scenery id="table" name="long table" aka="chairs, breakfast, places, chair">
      Six places. She had laid his without thinking, and then not been able to take it away.
    </scenery>
    <scenery id="mess_stove" name="stove" aka="fire">
      The best in the house. Dr Rao had scorched two mufflers on it.
    </scenery>
    <scenery id="garland" name="paper garland" aka="chains, paper chains, decorations">
      Nils had made it for Christmas out of my spoiled sheets. One could follow a long division right across the
      ceiling.
    </scenery>
    <scenery id="photograph" name="staff photograph" aka="photo, picture, elbow, camera">
      Last midsummer. Everyone is looking at the camera but the Director, who is looking at the man who spoke last.
      Cecily has his arm. I am the elbow on the left.
    </scenery>
    <thing id="piano" name="piano" is="scenery">
      <description>The cold had put it a semitone flat, but evenly, so that one could allow for it.</description>
      <instead action="play">Not with him lying across the hall.</instead>
    </thing>
    <thing id="gong" name="gong" aka="beater" is="scenery">
      <description>
        Benares brass. When I was ready to name someone, and to prove it, this would bring them all.
      </description>
      <offer action="ring" label="Sound the gong" obvious="true"/>
      <instead action="ring attack use play push"><call procedure="summon"/></instead>
    </thing>
  </room>
</part>
