<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="lamproom" name="The Lamp Room">
    <include src="../pictures/lamproom.xml"/>
    <description>
      Rows of lamps, a drum of paraffin, and a cot. The wall above the cot was covered in chalk drawings. A small iron
      hatch gave on the weight shaft. The kitchen was south.
    </description>
    <exit dir="in" to="shaft" if="player == nils">
      The hatch is fourteen inches square. I did not need to measure myself.
    </exit>
    <arrive once="true">
      I drew the bolt. Nils stood up and took off his cap, and then, since it was cold, put it on again.
    </arrive>
    <scenery id="lamproom_window" name="window">
      He could have been through it in a moment. He had been told to stay.
    </scenery>
    <scenery id="lamps" name="rows of lamps" aka="lamp, chimneys" pronoun="they">
      Eighteen, in order of size. He had been locked in here to think about his carelessness, and had cleaned them
      all.
    </scenery>
    <scenery id="drum" name="drum of paraffin" aka="oil, level">
      He had chalked the level on it every day since September. I could have kissed him.
    </scenery>
    <scenery id="lamproom_crate" name="crate" aka="coil of rope">Spare wicks and rope. It was also his table.</scenery>
    <scenery id="cot" name="cot" aka="bed, blanket">
      Somebody had brought him a second blanket, and then a third.
    </scenery>
    <scenery id="drawings" name="chalk drawings" aka="constellations, drawing, orion, halibut" pronoun="they">
      The constellations, quite accurately, but joined up his own way. Orion was a halibut.
    </scenery>
    <thing id="hatch" name="iron hatch" aka="padlock, shaft, weight shaft, hole" is="scenery openable" locked="true"
           key="hatch_key">
      <description>
        It lets a boy in to grease the clock weight.
        <if cond="self.locked">It was padlocked, and Mrs Dunnock keeps the keys.<else/>The padlock was off.</if>
      </description>
      <instead action="enter"><becomes action="go" direction="in"/></instead>
      <after action="open" if="not knows(folded)">
        Cold air came out, ticking. Nils looked at the hole, and then at me, waiting to be asked.
      </after>
    </thing>
    <thing id="oilcan" name="oil can" aka="oilcan, can, spout">
      <include src="../sprites/oilcan.xml"/>
      <first-sight>His oil can stood by the drum.</first-sight>
      <description>
        <if cond="player == nils">
          My can. It is for anything that squeals.
        <else/>
          A long-spouted can, with an N scratched on it.
        </if>
      </description>
      <refuse action="take" if="player == ida">I left it. It was very nearly all that he owned.</refuse>
    </thing>
  </room>
</part>
