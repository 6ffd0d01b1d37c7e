<?xml version="1.0" encoding="UTF-8"?>
<!-- Edith Marram, and the two rooms where she has spent thirty years. -->
<world>
  <!-- Loophole: the by-law says "afloat", but not in how much. -->

  <room id="office" name="Harbour Office">
    <description>
      A wall of ledgers, a desk, and a framed by-law. The window is shuttered so tightly that the one crack of
      daylight looks like a mistake. A stair goes up, and the quay is west.
    </description>
    <exit dir="up" to="lookout" if="edith not in office">“Private,” says Mrs Marram, without raising her eyes.</exit>
    <arrive if="bottle in bucket"><send event="wreck" target="#_edith"/></arrive>
    <after action="put_in" if="bottle in bucket"><send event="wreck" target="#_edith"/></after>

    <thing id="edith" name="Mrs Marram" aka="Edith, Edie, harbourmaster, woman, widow, plaintiff, spectacles, hair"
           article="" pronoun="she" is="person">
      <first-sight>Mrs Marram, the harbourmaster, is entering today’s shipping in a ledger.</first-sight>
      <description>
        <if cond="'at_desk' in self.state">Sixty, and as straight as a ruled line. Her chair has its back to the window.
        <else/>Some of her hair has come down, and she has not made a note of it.</if>
      </description>

      <choice label="I have come about the Final Order." if="'at_desk' in self.state">
        “Then serve it. She is somewhere beyond the bar; take the ferry. She had my husband, and I have had her
        harbour, and I consider that she got the better of it.”
      </choice>
      <choice label="Could the complaint be withdrawn?" if="'at_desk' in self.state">
        “On a Form 9, signed by me and stamped by you. I should need grounds.” She blots a line. “There are no grounds.”
      </choice>
      <choice label="Your husband is alive." if="'at_desk' in self.state and deck.visited">
        The pen stops. “That is hearsay,” she says, “and I have had it from a medium. I accept nothing from seaward
        except under By-law 12.” It is some time before the pen goes on.
      </choice>
      <choice label="Will you withdraw now?" if="'at_shutters' in self.state">
        “That letter proves he was alive thirty years ago. I must see the vessel.” She strikes the shutters with her
        palm. “I <em>would</em> have them done in iron.”
      </choice>
      <choice label="What is left to do?" if="'on_watch' in self.state">
        “Stamp the form. Show the light. Tell that woman she may come in.” She does not leave the eyepiece. “I cannot go
        myself. There is a vessel expected.”
      </choice>
      <choice label="Good day." ends="true">“That remains to be seen.”</choice>

      <topic words="Tom, husband, alive, Patience, ship" if="deck.visited and 'at_desk' in self.state">
        “Hearsay,” she says, but the pen has stopped. “Bring me something in his own hand. Under By-law 12.”
      </topic>
      <topic words="Tom, husband, Patience, Thomas, ship">
        <if cond="'at_desk' in self.state">“He went out for ginger beer. Eleven thousand bottles, from across the bay.
        We had had words.” She squares the ledger. “About curtains.”
        <else/>“He will want a haircut.”</if>
      </topic>
      <topic words="by-law, bylaw, wreck, bottle, letter, message">
        “If it comes here afloat, in sea water, I am bound to open it. Otherwise it is litter.”
      </topic>
      <topic words="the Sea, order, notice, complaint, case">
        “We were on good terms for years. That is what I could not forgive.”
      </topic>
      <topic words="shutters, window, hinges, lantern, candle">
        “There was nothing to look at. And then the hinges went, for want of oil.”
      </topic>
      <topic words="lighthouse, light, keeper, character, Wick">
        “Mr Wick never wrote the character down. He said that he would take it to his grave, and he was a literal man.”
      </topic>
      <topic words="ink, stamp, pen">
        “I use an indelible pencil. This town got its ink from the cuttlefish.”
      </topic>
      <topic words="Form 9, withdrawal, form">“A Form 9 requires grounds, and grounds require evidence.”</topic>
      <topic words="matches, match, flame, fire" secret="true">
        “There is one flame in this house, and it is spoken for.”
      </topic>
      <topic words="ferry, Pell, gauge">
        “Mr Pell goes by the gauge. It is not for him to ask how the water got there.”
      </topic>
      <topic>“That is not harbour business.”</topic>

      <instead with="bottle" fails="true" if="bottle not in bucket">
        She sees the handwriting, and puts both hands flat on the desk. “That was <em>carried</em> here. I cannot
        receive it. By-law 12 is perfectly clear.” Her voice is not. “It would have to be afloat, Bailiff. I do not say
        in how much.”
      </instead>
      <instead with="order" fails="true">“I know what it says. I did the commas.”</instead>
      <instead with="lifebelt" fails="true">“He never would wear it,” she says. “It is on the wrong way up.”</instead>
      <instead with="shell" fails="true">“We are not speaking.”</instead>
      <instead with="bucket" fails="true">
        “That is a bucket, Bailiff. If there were wreck afloat in it, I should take an interest.”
      </instead>
      <instead with="withdrawal" fails="true">“Not to me. To <em>her</em>.”</instead>

      <!-- Her whole story is this chart. Choices, topics and hints ask which state she is in. -->
      <scxml initial="at_desk">
        <state id="at_desk">
          <transition event="wreck" target="at_shutters">
            <say>
              Something clinks. Mrs Marram looks into your bucket, where a bottle is bobbing in nine inches of sea.

              “Wreck,” she says faintly. “I am obliged to examine it.” She breaks the wax.

              <em>Edie. Bit late. Tide has gone off somewhere. Will be in on the next one. Keep my supper warm. You were
              right about the curtains. T.</em>

              She reads it twice. She enters it in the ledger. Then she goes up the stair three at a time.
            </say>
            <remove thing="bottle"/><move thing="self" to="lookout"/>
            <sound src="sound/chime.wav"/><score points="10" id="letter_read"/>
          </transition>
        </state>
        <state id="at_shutters">
          <transition event="daylight" target="on_watch">
            <say>
              Mrs Marram bends to the telescope, and is quiet for a long time. “He has hung his combinations in the
              rigging,” she says, “where <em>anyone</em> can see.”

              She takes a Form 9 from her pocket, soft with age, and signs it. Then she gives you the lantern from the
              sill. “Stamp that, and take it to the Sea. And he cannot come in without the lighthouse. Light it from
              this. It has not been out since he left, and it may as well be of some use.”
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
              <item>Mrs Marram writes “Nil”, and rules it off.</item>
              <item>A board creaks outside. Mrs Marram does not look up, with all her might.</item>
            </vary></say>
          </transition>
          <transition event="fidget" if="'at_shutters' in self.state">
            <say>Mrs Marram puts her shoulder to the shutters. The hinges shriek, and hold.</say>
          </transition>
          <transition event="fidget" if="here == lookout">
            <say>Mrs Marram wipes the eyepiece, which was not wet before.</say>
          </transition>
        </state>
      </scxml>
      <sprite src="art/things/edith.svg" x="586" y="204" room="office"/>
      <sprite src="art/things/edith-upstairs.svg" x="529" y="265" room="lookout"/>
      <sprite src="art/things/edith-glad.svg" x="859" y="258" room="high_water"/>
    </thing>

    <scenery id="bylaws" name="framed by-law" aka="bylaw, law, by-laws, frame, 12">
      “BY-LAW 12. The Harbourmaster shall receive nothing from seaward, save that whatever reaches her <em>afloat in sea
      water</em> is Wreck, and she shall open it forthwith.”
    </scenery>
    <scenery id="ledgers" name="ledgers" aka="ledger, books, book, shelves, shipping" pronoun="they">
      Every page is the same. “Arrivals: nil. Departures: nil. Expected: one.”
    </scenery>
    <thing id="desk" name="desk" aka="chair, pen, pencil, tray, brass, drawer, drawers" is="scenery">
      <description>RECEIVER OF WRECK, says the brass. The tray is empty.</description>
      <refuse action="open search">“Do you have a warrant for my drawers, Bailiff?”</refuse>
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

    <picture src="art/rooms/office.svg">
      <layer src="art/layers/desk.svg" x="402" y="378" depth="2"/>
      <hotspot thing="ledgers" x="195" y="85" width="210" height="390"/>
      <hotspot thing="bylaws" x="440" y="95" width="140" height="185"/>
      <hotspot thing="blind" x="615" y="85" width="210" height="200"/>
      <hotspot exit="up" x="900" y="60" width="210" height="400"/>
      <hotspot thing="desk" x="404" y="400" width="472" height="178"/>
      <hotspot exit="west" x="22" y="150" width="120" height="400"/>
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
      <instead action="open push pull pry" if="not self.open and not second" fails="true">
        You heave together. The hinges are rusted solid, and want oil.
      </instead>
      <instead with="oil_can" if="oil_can.filled and not self.open">
        You give each hinge a dose of dripping. They think it over. Then the shutters swing out, and thirty years of
        sunset fall into the room.
        <set var="self.open" to="true"/><send event="daylight" target="#_edith"/>
        <flash colour="#ffd87a" seconds="1.2"/><sound src="sound/chime.wav"/>
      </instead>
    </thing>

    <thing id="lamp" name="candle lantern" aka="flame">
      <first-sight>A candle lantern burns on the sill, lighting the back of the shutters.</first-sight>
      <description>A small, obstinate flame, thirty years old, handed on from candle to candle.</description>
      <refuse action="take" if="lamp.location == lookout">“That stays until I have seen him,” says Mrs Marram.</refuse>
      <refuse action="switch_off blow">You would not dare.</refuse>
      <instead action="use" if="not second and here == lantern_room">
        <becomes action="burn" noun="great_lamp"/>
      </instead>
      <sprite src="art/things/lamp.svg" x="426" y="272"/>
    </thing>

    <thing id="telescope" name="brass telescope" aka="eyepiece, spyglass" is="scenery">
      <description>
        <if cond="shutters.open">Four miles off and upside down, an old man is dropping a bottle over the side.
        <else/>It gives a superb view of rust.</if>
      </description>
      <instead action="search use" if="not second"><becomes action="examine" noun="self"/></instead>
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

    <picture src="art/rooms/lookout.svg">
      <layer src="art/layers/shutters.svg" x="423" y="101" if="not shutters.open"/>
      <layer src="art/layers/daylight.svg" x="298" y="74" if="shutters.open"/>
      <layer src="art/layers/telescope.svg" x="830" y="295"/>
      <hotspot thing="shutters" x="430" y="100" width="420" height="262"/>
      <hotspot thing="telescope" x="832" y="297" width="250" height="265"/>
      <hotspot thing="armchair" x="165" y="315" width="202" height="233"/>
      <hotspot thing="slippers" x="219" y="556" width="105" height="24"/>
      <hotspot exit="down" x="1055" y="520" width="220" height="118"/>
    </picture>
  </room>
</world>
