<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="dome" name="The Dome">
    <include src="../pictures/dome.xml"/>
    <music src="../music/dome.ogg" volume="0.5"/>
    <description>
      The floor was at the bottom of its travel, and the telescope hung far overhead. Twenty feet up the wall was the
      gallery gate. Directly under it lay the Director, beneath a sheet, with a lantern at his head and a chair beside
      him. The hall was south.
    </description>
    <scenery id="counterweights" name="counterweights" aka="counterweight, weights, guides" pronoun="they">
      They go up when the floor comes down. They were up.
    </scenery>
    <scenery id="dome_porthole" name="porthole">
      High up, level with the gallery. It is the one that I see from my desk.
    </scenery>
    <scenery id="telescope" name="telescope" aka="refractor, eyepiece">
      Twenty-six inches, and the furthest north in the world. When the floor is up, one steps from the gallery and
      strolls to the eyepiece.
    </scenery>
    <scenery id="rising_floor" name="rising floor" aka="parquet, ground">
      Thirty tons of parquet. It is left up at night, level with the gallery, so that there is nowhere to fall.
    </scenery>
    <scenery id="high_gate" name="gallery gate" aka="gallery, gate">
      From here it was a small shut gate in the middle of the air. The way to it was by the stairs in the hall.
    </scenery>
    <scenery id="lantern" name="lantern">
      Mrs Dunnock’s. He had not been carrying one. Now I thought of it, he never did.
    </scenery>
    <scenery id="chair" name="chair">Brought from the mess for Cecily, who had not sat in it.</scenery>
    <thing id="body" name="Director" aka="body, sheet, professor, garrowby, corpse, hands, face, head, waistcoat, eyes, boots, pockets"
           article="the" pronoun="he" is="scenery">
      <description>
        I turned back the sheet. He looked as he did when waiting for me to get to the point. His boots were dry. His hands were not grazed:
        he had not put them out. He had simply taken the next step.
      </description>
      <instead action="look_under take pull open"><becomes action="examine" noun="self"/></instead>
      <after action="examine" once="true">
        His watch had slid from his waistcoat, and lay by his side.
        <move thing="watch" to="dome"/>
      </after>
    </thing>
  </room>
  <thing id="watch" name="pocket watch" aka="lid, director's watch">
    <include src="../sprites/watch.xml"/>
    <description>
      It had stopped when he did, at 5.22; and since he was found at midnight, nobody had thought it worth attention.
      But the lid was engraved H.G., STAR TIME. He never kept any other. The glass had been taken out long ago, as if he
      liked to touch the hands.
    </description>
    <after action="examine"><close-up src="../art/close-ups/watch.svg"/><learn fact="stopped"/></after>
    <after action="take" once="true" if="not knows(stopped)"><do action="examine" noun="self"/></after>
  </thing>
</part>
