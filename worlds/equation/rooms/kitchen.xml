<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="kitchen" name="The Kitchen">
    <include src="../pictures/kitchen.xml"/>
    <description>
      The range was roaring and the kettle on. A heap of dough lay between the dresser and the flour bin. The lamp room
      was north, behind a bolted door; steps went down to the engine room, and the mess was west.
    </description>
    <each-turn id="passing" once="true" if="baird in self and dunnock in self and not knows(truant)">
      Mr Baird, going through, stopped in front of Mrs Dunnock and drew breath.
      <line who="baird" mood="sheepish">Mrs Dunnock, do you ever... is that bread?</line>
      <line who="dunnock">It will be.</line>
      <line who="baird" mood="sheepish">Aye. Well. That’s grand.</line>
    </each-turn>
    <exit dir="north" to="lamproom"/>
    <exit dir="down" to="engine"/>
    <thing id="lamproom_door" name="bolted door" aka="bolt, lamp room door" is="scenery">
      <description>
        Bolted on this side, so that anybody could go in. It was only Nils who could not come out.
      </description>
      <instead action="open unlock enter"><becomes action="go" direction="north"/></instead>
    </thing>
    <scenery id="jugs" name="jugs" aka="jug, mantelpiece" pronoun="they">
      Presents from Largs. Mrs Dunnock has never been, but her sister goes.
    </scenery>
    <scenery id="kitchen_table" name="table" aka="basin, bowl">
      Scrubbed twice a day for thirty-one years, and an inch lower than it was built.
    </scenery>
    <scenery id="pans" name="pans" aka="pan" pronoun="they">Copper, and all scoured since midnight.</scenery>
    <scenery id="hams" name="hams" aka="ham, onions" pronoun="they">
      One for each month until the boat. We call them by name, and were half way through December.
    </scenery>
    <scenery id="kitchen_range" name="range" aka="stove, oven, flue">
      Its flue goes up through the weight shaft, to keep the clocks from freezing.
    </scenery>
    <scenery id="kettle" name="kettle">It had been boiled five times since midnight, and no tea made.</scenery>
    <scenery id="dresser" name="dresser" aka="plates, china, mugs, mug, notch, handle, red mug">
      All the china was white but for one red mug, the Director’s, with a notch filed in the handle.
    </scenery>
    <scenery id="dough" name="dough" aka="heap, bread" article="some">
      Enough for thirty. It had been kneaded until it had no more to say.
    </scenery>
    <scenery name="steps" aka="stairs" pronoun="they">Stone, and oily toward the bottom.</scenery>
    <thing id="flour_bin" name="flour bin" aka="flour, lid" is="scenery container openable">
      <description>
        A hundredweight, with a lid. For a woman who was baking, Mrs Dunnock seemed very unwilling to go near it.
      </description>
      <refuse action="open search" if="dunnock in kitchen and not knows(guide) and not self.open">
        <line who="dunnock" mood="stern">I don’t come and put my hands in your sums, Miss Marrable.</line>
        She would have to see to the mess sooner or later.
      </refuse>
      <thing id="cord" name="knotted cord" aka="knots, line, string, rope, hook, hooks">
        <include src="../sprites/cord.xml"/>
        <description>
          Thirty feet of sash cord, with a knot at every pace and a small hook at each end. Under the flour it was dark
          with handling.
        </description>
        <after action="examine take"><learn fact="knots"/></after>
        <after action="take" once="true">
          It came up and kept on coming: thirty feet of it, with a knot at every pace, and dark with handling.
        </after>
      </thing>
    </thing>
  </room>
</part>
