<?xml version="1.0" encoding="UTF-8"?>
<!-- Edith Marram, and the two rooms where she has spent thirty years. -->
<world>
  <!-- Loophole: the by-law says "afloat", but not in how much. -->

  <room id="office" name="Harbour Office">
    <description>
      A wall of ledgers, a desk, and a framed by-law. The window is shuttered so tightly that the one crack of
      daylight looks like a mistake. A stair goes up, and the quay is west.
    </description>
    <exit dir="up" to="lookout" if="edith not in office">
      <line who="edith" inline="true">“Private,”</line> says Mrs Marram, without raising her eyes.
    </exit>
    <arrive if="bottle in bucket"><send event="wreck" target="#_edith"/></arrive>
    <after action="put_in" if="bottle in bucket"><send event="wreck" target="#_edith"/></after>

    <thing id="edith" name="Mrs Marram" aka="Edith, Edie, harbourmaster, woman, widow, plaintiff, spectacles, hair"
           article="" pronoun="she" is="person edith_figure">
      <first-sight>Mrs Marram, the harbourmaster, is entering today’s shipping in a ledger.</first-sight>
      <description>
        <if cond="'at_desk' in self.state">Sixty, and as straight as a ruled line. Her chair has its back to the window.
        <else/>Some of her hair has come down, and she has not made a note of it.</if>
      </description>

      <choice label="I have come about the Final Order." if="'at_desk' in self.state">
        <line who="edith" inline="true">“Then serve it. She is somewhere beyond the bar; take the ferry. She had my
        husband, and I have had her harbour, and I consider that she got the better of it.”</line>
      </choice>
      <choice label="Could the complaint be withdrawn?" if="'at_desk' in self.state">
        <line who="edith" inline="true">“On a Form 9, signed by me and stamped by you. I should need grounds.”</line>
        She blots a line. <line who="edith" inline="true">“There are no grounds.”</line>
      </choice>
      <choice label="Your husband is alive." if="'at_desk' in self.state and deck.visited">
        The pen stops. <line who="edith" mood="moved" inline="true">“That is hearsay,”</line> she says,
        <line who="edith" inline="true">“and I have had it from a medium. I accept nothing from seaward except under
        By-law 12.”</line> It is some time before the pen goes on.
      </choice>
      <choice label="Will you withdraw now?" if="'at_shutters' in self.state">
        <line who="edith" inline="true">“That letter proves he was alive thirty years ago. I must see the
        vessel.”</line> She strikes the shutters with her palm. <line who="edith" inline="true">“I <em>would</em> have
        them done in iron.”</line>
      </choice>
      <choice label="What is left to do?" if="'on_watch' in self.state">
        <line who="edith" inline="true">“Stamp the form. Show the light. Tell that woman she may come in.”</line> She
        does not leave the eyepiece. <line who="edith" inline="true">“I cannot go myself. There is a vessel
        expected.”</line>
      </choice>
      <choice label="Good day." ends="true"><line who="edith" inline="true">“That remains to be seen.”</line></choice>

      <topic words="Tom, husband, alive, Patience, ship" if="deck.visited and 'at_desk' in self.state">
        <line who="edith" mood="moved" inline="true">“Hearsay,”</line> she says, but the pen has stopped.
        <line who="edith" inline="true">“Bring me something in his own hand. Under By-law 12.”</line>
      </topic>
      <topic words="Tom, husband, Patience, Thomas, ship">
        <if cond="'at_desk' in self.state"><line who="edith" inline="true">“He went out for ginger beer. Eleven thousand
        bottles, from across the bay. We had had words.”</line> She squares the ledger.
        <line who="edith" mood="moved" inline="true">“About curtains.”</line>
        <else/><line who="edith" inline="true">“He will want a haircut.”</line></if>
      </topic>
      <topic words="by-law, bylaw, wreck, bottle, letter, message">
        <line who="edith" inline="true">“If it comes here afloat, in sea water, I am bound to open it. Otherwise it is
        litter.”</line>
      </topic>
      <topic words="the Sea, order, notice, complaint, case">
        <line who="edith" inline="true">“We were on good terms for years. That is what I could not forgive.”</line>
      </topic>
      <topic words="shutters, window, hinges, lantern, candle">
        <line who="edith" inline="true">“There was nothing to look at. And then the hinges went, for want of
        oil.”</line>
      </topic>
      <topic words="lighthouse, light, keeper, character, Wick">
        <line who="edith" inline="true">“Mr Wick never wrote the character down. He said that he would take it to his
        grave, and he was a literal man.”</line>
      </topic>
      <topic words="ink, stamp, pen">
        <line who="edith" inline="true">“I use an indelible pencil. This town got its ink from the cuttlefish.”</line>
      </topic>
      <topic words="Form 9, withdrawal, form">
        <line who="edith" inline="true">“A Form 9 requires grounds, and grounds require evidence.”</line>
      </topic>
      <topic words="matches, match, flame, fire" secret="true">
        <line who="edith" inline="true">“There is one flame in this house, and it is spoken for.”</line>
      </topic>
      <topic words="ferry, Pell, gauge">
        <line who="edith" inline="true">“Mr Pell goes by the gauge. It is not for him to ask how the water got
        there.”</line>
      </topic>
      <topic><line who="edith" inline="true">“That is not harbour business.”</line></topic>

      <instead with="bottle" fails="true" if="bottle not in bucket">
        She sees the handwriting, and puts both hands flat on the desk.
        <line who="edith" mood="moved" inline="true">“That was <em>carried</em> here. I cannot receive it. By-law 12 is
        perfectly clear.”</line> Her voice is not. <line who="edith" mood="moved" inline="true">“It would have to be
        afloat, Bailiff. I do not say in how much.”</line>
      </instead>
      <instead with="order" fails="true">
        <line who="edith" inline="true">“I know what it says. I did the commas.”</line>
      </instead>
      <instead with="lifebelt" fails="true">
        <line who="edith" inline="true">“He never would wear it,”</line> she says. <line who="edith" inline="true">“It
        is on the wrong way up.”</line>
      </instead>
      <instead with="shell" fails="true"><line who="edith" inline="true">“We are not speaking.”</line></instead>
      <instead with="bucket" fails="true">
        <line who="edith" inline="true">“That is a bucket, Bailiff. If there were wreck afloat in it, I should take an
        interest.”</line>
      </instead>
      <instead with="withdrawal" fails="true">
        <line who="edith" inline="true">“Not to me. To <em>her</em>.”</line>
      </instead>

      <!-- Her whole story is this chart. Choices, topics and hints ask which state she is in. -->
      <scxml initial="at_desk">
        <state id="at_desk">
          <transition event="wreck" target="at_shutters">
            <say>
              <walk-to x="400" y="600"/><face thing="edith"/><face who="edith" thing="player"/>
              <pose who="edith" id="reach"/>
              Something clinks. Mrs Marram looks into your bucket, where a bottle is bobbing in nine inches of sea.

              <line who="edith" mood="moved" inline="true">“Wreck,”</line> she says faintly.
              <line who="edith" mood="moved" inline="true">“I am obliged to examine it.”</line> She breaks the wax.

              <pose who="edith" id="read" seconds="0.8"/><close-up src="art/close-ups/letter.svg" seconds="5"/>
              <em>Edie. Bit late. Tide has gone off somewhere. Will be in on the next one. Keep my supper warm. You were
              right about the curtains. T.</em>

              She reads it twice. She enters it in the ledger. Then she goes up the stair three at a time.
              <pose who="edith" id="read" seconds="1"/><pose who="edith" id="write" seconds="0.9"/>
              <walk-to who="edith" x="910" y="498"/><walk-to who="edith" x="1086" y="200"/>
            </say>
            <remove thing="bottle"/><move thing="self" to="lookout"/>
            <sound src="sound/chime.wav"/><score points="10" id="letter_read"/>
          </transition>
        </state>
        <state id="at_shutters">
          <transition event="daylight" target="on_watch">
            <say>
              <walk-to who="edith" x="1166" y="532"/><face who="edith" direction="left"/>
              <pose who="edith" id="peer" seconds="1.2"/><close-up src="art/close-ups/telescope.svg" seconds="3"/>
              Mrs Marram bends to the telescope, and is quiet for a long time.
              <line who="edith" mood="moved" inline="true">“He has hung his combinations in the rigging,”</line> she
              says, <line who="edith" mood="moved" inline="true">“where <em>anyone</em> can see.”</line>

              <walk-to who="edith" x="740" y="540"/><face who="edith" thing="player"/><face thing="edith"/>
              <pose who="edith" id="read" seconds="1"/><pose who="edith" id="reach"/>
              She takes a Form 9 from her pocket, soft with age, and signs it. Then she gives you the lantern from the
              sill. <line who="edith" inline="true">“Stamp that, and take it to the Sea. And he cannot come in without
              the lighthouse. Light it from this. It has not been out since he left, and it may as well be of some
              use.”</line>
            </say>
            <move thing="withdrawal" to="player"/><move thing="lamp" to="player"/>
            <score points="5" id="form_signed"/>
          </transition>
        </state>
        <state id="on_watch"/>
      </scxml>
      <scxml>
        <state id="idling">
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="4"/></state>
          <transition event="fidget" if="'at_desk' in self.state">
            <say><vary order="cycle">
              <item>Mrs Marram writes “Nil”, and rules it off. <pose who="self" id="write" seconds="1.5"/></item>
              <item>A board creaks outside. Mrs Marram does not look up, with all her might.</item>
            </vary></say>
          </transition>
          <transition event="fidget" if="'at_shutters' in self.state">
            <say>
              Mrs Marram puts her shoulder to the shutters. The hinges shriek, and hold.
              <pose who="self" id="heave" seconds="1.5"/>
            </say>
          </transition>
          <transition event="fidget" if="here == lookout">
            <say>Mrs Marram wipes the eyepiece, which was not wet before.</say>
          </transition>
        </state>
      </scxml>
      <sprite src="art/things/edith.svg" x="586" y="186" room="office" facing="left" stand="400,600" face="right"/>
      <sprite src="art/things/edith.svg" x="676" y="214" room="lookout" facing="left" stand="580,560" face="right"/>
      <sprite src="art/things/edith.svg" x="866" y="140" room="high_water" facing="left"/>
    </thing>

    <thing id="bylaws" name="framed by-law" aka="bylaw, law, by-laws, frame, 12" is="scenery">
      <description>
        “BY-LAW 12. The Harbourmaster shall receive nothing from seaward, save that whatever reaches her <em>afloat in
        sea water</em> is Wreck, and she shall open it forthwith.”
      </description>
      <after action="examine"><close-up src="art/close-ups/by-law.svg"/></after>
    </thing>
    <scenery id="ledgers" name="ledgers" aka="ledger, books, book, shelves, shipping" pronoun="they">
      Every page is the same. “Arrivals: nil. Departures: nil. Expected: one.”
    </scenery>
    <thing id="desk" name="desk" aka="chair, pen, pencil, tray, brass, drawer, drawers" is="scenery">
      <description>RECEIVER OF WRECK, says the brass. The tray is empty.</description>
      <refuse action="open search">
        <line who="edith" inline="true">“Do you have a warrant for my drawers, Bailiff?”</line>
      </refuse>
    </thing>
    <scenery name="mug" aka="tea">A PRESENT FROM SCRUPLE-ON-SEA. She keeps the lettering turned to the wall.</scenery>
    <thing id="blind" name="window" aka="shutters, crack, daylight" is="scenery">
      <description>It faces the sea, and has been spoken to about it.</description>
      <refuse action="open">It is nailed shut. She did it herself, very evenly.</refuse>
    </thing>
    <thing id="office_stair" name="stair" aka="stairs, staircase" is="way">
      <var id="leads" value="'up'"/>
      <description>Worn in the middle. Someone goes up every night.</description>
    </thing>

    <picture src="art/rooms/office.svg" start="160,575">
      <layer src="art/layers/desk.svg" x="402" y="378" baseline="578"/>
      <perspective top="480" top-scale="0.9" bottom="630" bottom-scale="1.08"/>
      <walkway points="40,580 150,496 1120,496 1240,580 1240,630 40,630"/>
      <!-- Mrs Marram takes the stair as soon as the bottle is afloat. -->
      <walkway points="880,500 1060,190 1104,190 960,500" if="bottle in bucket"/>
      <obstacle points="392,526 888,526 888,588 392,588"/>
      <hotspot thing="ledgers" x="195" y="85" width="210" height="390" stand="300,504" face="up"/>
      <hotspot thing="bylaws" x="440" y="95" width="140" height="185"/>
      <hotspot thing="blind" x="615" y="85" width="210" height="200"/>
      <hotspot exit="up" points="868,488 868,360 1098,24 1110,24 1110,488" stand="990,498" face="up"/>
      <hotspot thing="desk" x="404" y="410" width="472" height="168" stand="360,596" face="right"/>
      <hotspot thing="office_mug" x="796" y="378" width="54" height="34"/>
      <hotspot exit="west" points="22,130 142,172 142,492 22,570" stand="116,566" face="left"/>
    </picture>
  </room>

  <room id="lookout" name="Lookout">
    <description>
      An attic kept ready: an armchair, a pair of slippers, a telescope.
      <if cond="shutters.open">The shutters stand wide, and the whole evening has come in.
      <else/>The telescope points at a pair of iron shutters, from a distance of four inches.</if>
      The stair goes down.
    </description>

    <message id="room.people">
      <if cond="shutters.open">Mrs Marram is keeping watch.<else/>Mrs Marram is here before you, and out of breath.</if>
    </message>

    <thing id="shutters" name="iron shutters" aka="shutter, hinges, hinge, window, rust, sill, view" pronoun="they"
           is="scenery openable">
      <description>
        <if cond="self.open">Wide open, on sand, sunset and one very small ship.<else/>The hinges are solid with rust.
        They are crying out for oil.</if>
      </description>
      <refuse action="close">Mrs Marram would close you first.</refuse>
      <refuse with="handle">You would bend the handle. The hinges want oil, not argument.</refuse>
      <refuse with="bucket">Salt water is how they got like this.</refuse>
      <instead action="search"><becomes action="examine" noun="self"/></instead>
      <instead action="open push pull pry" if="not self.open and second != oil_can" fails="true">
        <pose who="edith" id="heave" seconds="1" wait="false"/><pose id="pull"/> You heave together. The hinges are
        rusted solid, and want oil.
      </instead>
      <instead with="oil_can" if="oil_can.filled and not self.open">
        <pose id="oil" seconds="1.2"/><beat seconds="0.5"/>
        You give each hinge a dose of dripping. They think it over. Then the shutters swing out, and thirty years of
        sunset fall into the room.
        <set var="self.open" to="true"/><flash colour="#ffd87a" seconds="1.2"/><sound src="sound/chime.wav"/>
        <beat seconds="1"/><send event="daylight" target="#_edith"/>
      </instead>
    </thing>

    <thing id="lamp" name="candle lantern" aka="flame">
      <first-sight>A candle lantern burns on the sill, lighting the back of the shutters.</first-sight>
      <description>A small, obstinate flame, thirty years old, handed on from candle to candle.</description>
      <refuse action="take" if="lamp.location == lookout">
        <line who="edith" inline="true">“That stays until I have seen him,”</line> says Mrs Marram.
      </refuse>
      <refuse action="switch_off blow">You would not dare.</refuse>
      <instead action="use" if="not second and here == lantern_room">
        <becomes action="burn" noun="great_lamp"/>
      </instead>
      <sprite src="art/things/lamp.svg" x="426" y="272" baseline="480" stand="560,510" face="left"/>
    </thing>

    <thing id="telescope" name="brass telescope" aka="eyepiece, spyglass" is="scenery">
      <description>
        <if cond="shutters.open">Four miles off and upside down, an old man is dropping a bottle over the side.
        <else/>It gives a superb view of rust.</if>
      </description>
      <instead action="search use" if="not second"><becomes action="examine" noun="self"/></instead>
      <after action="examine" if="shutters.open"><close-up src="art/close-ups/telescope.svg"/></after>
    </thing>
    <scenery name="sunset" aka="evening, sky, sand, ship, patience">
      <if cond="shutters.open">The telescope would show you more.<else/>It is on the other side of the shutters.</if>
    </scenery>
    <thing id="armchair" name="armchair" aka="chair, attic, dent, cushion" is="scenery">
      <description>The dent in the cushion is dusted, but never plumped.</description>
      <refuse action="enter">It is taken.</refuse>
    </thing>
    <scenery id="slippers" name="pair of slippers" aka="slipper">Size eleven. They have been warmed.</scenery>
    <thing id="lookout_stair" name="stair" aka="stairs, staircase" is="way">
      <var id="leads" value="'down'"/>
      <description>It goes down to the office.</description>
    </thing>

    <picture src="art/rooms/lookout.svg" start="1010,600">
      <layer src="art/layers/shutters.svg" x="423" y="101" if="not shutters.open"/>
      <layer src="art/layers/daylight.svg" x="298" y="74" if="shutters.open"/>
      <layer src="art/layers/telescope.svg" x="830" y="295" baseline="560"/>
      <perspective top="480" top-scale="0.9" bottom="630" bottom-scale="1.08"/>
      <walkway points="40,590 170,590 380,590 385,496 1130,496 1190,530 1190,544 1044,544 1040,630 40,630"/>
      <obstacle points="888,550 1010,550 1010,568 888,568"/>
      <hotspot thing="shutters" x="430" y="100" width="420" height="262" stand="566,520" face="left"/>
      <hotspot thing="telescope" points="834,300 856,298 1082,368 1078,390 970,376 1036,562 1020,562 964,470 900,562
                       886,562 944,372 834,342" stand="1000,590" face="left"/>
      <hotspot thing="armchair" points="190,340 215,315 315,315 340,340 340,408 367,420 364,548 168,548 165,420 190,408"
               stand="410,570" face="left"/>
      <hotspot thing="slippers" x="219" y="552" width="105" height="30" stand="380,600" face="left"/>
      <hotspot exit="down" points="1055,470 1095,528 1100,560 1205,560 1275,638 1085,638 1055,560" stand="1030,610"
               face="right"/>
    </picture>
  </room>
</world>
