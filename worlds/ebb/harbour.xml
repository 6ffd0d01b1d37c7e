<?xml version="1.0" encoding="UTF-8"?>
<!-- The harbour: the quay and its gull, Edith Marram's two rooms, and the ferry. -->
<world>
  <!-- THE QUAY -->

  <room id="quay" name="The Quay">
    <description>
      The fleet lies on its side in the harbour, every boat properly moored. Far out stands the lighthouse. Nearer are a
      bollard with a nest on it, the Harbour Office to the east, its shutters closed, and steps down to the ferry. The
      square is south.
    </description>
    <exit dir="east" to="office"/>
    <exit dir="down" to="ferry_steps"/>
    <exit dir="north">It is a twelve-foot drop. The steps go down.</exit>
    <instead action="drop throw put_on put_in use" with="chips" if="not second or second in [nest, bollard, harbour_bed, sand]"><becomes action="give" noun="chips" second="gull"/></instead>
    <after action="go" if="shell.held"><send event="full" target="#_gull"/></after>

    <thing id="gull" name="gull" aka="seagull, bird, beak, eye, shoulders" pronoun="he" is="person">
      <first-sight>
        <if cond="'brooding' in self.state">The last gull in Scruple sits on the nest, trying to hatch a seashell.
        <elseif cond="'dining' in self.state"/>The gull is on the cobbles, up to his shoulders in chips.
        <else/>The gull is back on his nest, too full to sit straight.</if>
      </first-sight>
      <description>He has never seen a fish. He has one yellow eye on you and the other on Fore Street, where the frying is.</description>
      <refuse action="take attack push touch">He shows you the inside of his beak. You have met magistrates like this.</refuse>
      <topic>He says what gulls say. It seems to be about chips.</topic>
      <instead action="talk">He says “Mine,” or something very near it. <sound src="sound/gull.wav"/></instead>
      <instead with="chips">
        You scatter the chips along the quay. The gull goes through a brief crisis of parenthood, and follows them.
        <remove thing="chips"/><send event="fed" target="#_gull"/><sound src="sound/gull.wav"/>
      </instead>
      <instead with="order" fails="true">He tries a corner, and hands it back.</instead>
      <instead with="bucket" fails="true">He has had buckets tried on him by experts.</instead>

      <!-- He makes the chips last until the player has the shell, so there is no chance to miss. -->
      <scxml initial="brooding">
        <state id="brooding"><transition event="fed" target="dining"/></state>
        <state id="dining"><transition event="full" target="retired"/></state>
        <state id="retired"/>
      </scxml>
      <scxml>
        <state id="idling">
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="3"/></state>
          <transition event="fidget" if="'brooding' in self.state">
            <say><vary order="cycle">
              <item>A smell of frying drifts through the arch. The gull leans toward it, and groans.</item>
              <item>The gull turns his egg, and listens to it.</item>
            </vary></say>
          </transition>
        </state>
      </scxml>
      <sprite src="art/things/gull-eating.svg" x="636" y="509" if="'dining' in self.state"/>
      <sprite src="art/things/gull.svg" x="420" y="386" depth="2"/>
    </thing>

    <thing id="shell" name="seashell" aka="shell, sea shell, conch, whelk, egg, ear">
      <first-sight><if cond="'dining' in gull.state">The seashell lies unguarded in the nest.</if></first-sight>
      <description>A big pink conch, with a roomy interior. A small noise is coming out of it.</description>
      <refuse action="take touch listen" if="'brooding' in gull.state">
        The gull draws back his head and selects one of your fingers. He will have to be got off the nest.
      </refuse>
      <after action="take" report="false">
        It is still warm, and it is murmuring.
        <sound src="sound/chime.wav"/><score points="5"/>
      </after>
      <instead action="listen use" if="not second and here == whale and not way_found">
        The Sea is very loud here. “Is someone <em>breathing</em> at me? Oh, come on, then, if you’re coming. Left. Your
        other left. Mind the trench.” You walk where you are told, and come back to mark it. There is now a line of damp
        footprints leading north through the haze.
        <set var="way_found" to="true"/><sound src="sound/wave.wav"/><score points="5" id="way_found"/>
      </instead>
      <instead action="listen use" if="not second">
        You can hear the Sea.
        <vary order="cycle">
          <item>A long, slow hush; another; then, distinctly, a teaspoon.</item>
          <item>She is humming. It would be clearer if you were nearer.</item>
          <item>She seems to be doing a crossword.</item>
        </vary>
        <sound src="sound/wave.wav" volume="0.4"/>
      </instead>
      <instead action="listen" actor="dot"><becomes action="show" actor="player" noun="self" second="dot"/></instead>
      <refuse action="blow">“<em>Do</em> you mind,” says the shell.</refuse>
      <refuse action="talk ask">It is a bad line. You would do better to listen.</refuse>
      <sprite src="art/things/shell.svg" x="442" y="432"/>
    </thing>

    <scenery id="boats" name="fleet" aka="boats, boat, masts, moorings">Tarred every spring. Harbour dues are paid up to date.</scenery>
    <scenery id="harbour_bed" name="harbour" aka="harbor, wall, cobbles">Eleven acres of sand, with a speed limit.</scenery>
    <scenery id="bollard" name="bollard" aka="rope, barrel">Worn to a waist by ropes. One place at it is kept free.</scenery>
    <thing id="nest" name="nest" is="scenery">
      <description>Rope ends and chip forks<if cond="shell.location == quay">, around a large pink seashell</if>.</description>
      <instead action="search"><becomes action="examine" noun="self"/></instead>
    </thing>
    <thing id="seaward_shutters" name="Harbour Office" aka="shutters, shutter, windows, door" is="way">
      <var id="leads" value="'east'"/>
      <description>It has the best view in Scruple, and every shutter on that side has been closed for thirty years.</description>
    </thing>
    <thing id="quay_steps" name="steps" aka="stairs, ferry, signpost, sign" pronoun="they" is="way">
      <var id="leads" value="'down'"/>
      <description>CAUTION, says a sign: FORMERLY SLIPPERY.</description>
    </thing>

    <picture src="art/rooms/quay.svg">
      <hotspot thing="harbour_bed" x="0" y="300" width="980" height="170"/>
      <hotspot thing="boats" x="577" y="258" width="336" height="207"/>
      <hotspot thing="seaward_shutters" x="1040" y="205" width="200" height="110"/>
      <hotspot thing="bollard" x="425" y="494" width="110" height="98"/>
      <hotspot thing="nest" x="418" y="475" width="128" height="32"/>
      <hotspot exit="down" x="0" y="390" width="225" height="150"/>
      <hotspot exit="east" x="1032" y="380" width="90" height="122"/>
      <hotspot exit="south" x="560" y="596" width="300" height="44"/>
    </picture>
  </room>

  <!-- THE HARBOUR OFFICE. Loophole: the by-law says "afloat", but not in how much. -->

  <room id="office" name="Harbour Office">
    <description>
      Ledgers to the ceiling, a desk, and a framed by-law. The window is shuttered so tightly that the one crack of
      daylight looks like a mistake. A stair goes up, and the quay is west.
    </description>
    <exit dir="up" to="lookout" if="edith not in office">“Private,” says Mrs Marram, without raising her eyes.</exit>
    <arrive if="bottle in bucket"><send event="wreck" target="#_edith"/></arrive>
    <after action="put_in" if="bottle in bucket"><send event="wreck" target="#_edith"/></after>

    <thing id="edith" name="Mrs Marram" aka="Edith, Edie, harbourmaster, woman, widow, plaintiff, spectacles, hair" article="" pronoun="she" is="person">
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

      <topic words="Tom, husband, Patience, Thomas, ship">
        <if cond="'at_desk' in self.state">“He went out for ginger beer. Eleven thousand bottles, from across the bay.
        We had had words.” She squares the ledger. “About curtains.”
        <else/>“He will want a haircut.”</if>
      </topic>
      <topic words="by-law, bylaw, wreck, bottle, letter, message">
        “If it comes here afloat, in sea water, I am bound to open it. Otherwise it is litter.”
      </topic>
      <topic words="the Sea, order, notice, complaint, case">“We were on good terms for years. That is what I could not forgive.”</topic>
      <topic words="shutters, window, hinges, lantern, candle">“There was nothing to look at. And then the hinges went, for want of oil.”</topic>
      <topic words="lighthouse, light, keeper, character, Wick">
        “Mr Wick never wrote the character down. He said that he would take it to his grave, and he was a literal man.”
      </topic>
      <topic words="ink, stamp, pen, form">“I use an indelible pencil. This town got its ink from the cuttlefish.”</topic>
      <topic words="ferry, Pell, gauge">“Mr Pell goes by the gauge. It is not for him to ask how the water got there.”</topic>
      <topic>“That is not harbour business.”</topic>

      <instead with="bottle" fails="true" if="bottle not in bucket">
        She sees the handwriting, and puts both hands flat on the desk. “That was <em>carried</em> here. I cannot receive
        it. By-law 12 is perfectly clear.” Her voice is not. “It would have to be afloat, Bailiff. I do not say in how
        much.”
      </instead>
      <instead with="order" fails="true">“I know what it says. I did the commas.”</instead>
      <instead with="lifebelt" fails="true">“He never would wear it,” she says. “It is on the wrong way up.”</instead>
      <instead with="shell" fails="true">“We are not speaking.”</instead>
      <instead with="bucket" fails="true">“That is a bucket, Bailiff. If there were wreck afloat in it, I should take an interest.”</instead>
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
          <transition event="fidget" if="here == lookout"><say>Mrs Marram wipes the eyepiece, which was not wet before.</say></transition>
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
    <scenery id="desk" name="desk" aka="chair, pen, pencil, mug, tray, brass">RECEIVER OF WRECK, says the brass. The tray is empty.</scenery>
    <thing id="blind" name="window" aka="shutters, crack, daylight" is="scenery">
      <description>It faces the sea, and has been spoken to about it.</description>
      <refuse action="open">This one was nailed.</refuse>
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

    <thing id="shutters" name="iron shutters" aka="shutter, hinges, hinge, window, rust, sill, view" pronoun="they" is="scenery openable">
      <description><if cond="self.open">Wide open, on sand, sunset and one very small ship.<else/>The hinges are solid with rust. They are crying out for oil.</if></description>
      <refuse action="close">Mrs Marram would close you first.</refuse>
      <refuse with="handle">You would bend the handle. The hinges want oil, not argument.</refuse>
      <refuse with="bucket">Salt water is how they got like this.</refuse>
      <instead action="search"><becomes action="examine" noun="self"/></instead>
      <instead action="open push pull pry" if="not self.open and not second" fails="true">You heave together. The hinges are rusted solid, and want oil.</instead>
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
      <instead action="use" if="not second and here == lantern_room"><becomes action="burn" noun="great_lamp"/></instead>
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
      <hotspot thing="shutters" x="430" y="100" width="420" height="262"/>
      <hotspot thing="telescope" x="832" y="297" width="250" height="265"/>
      <hotspot thing="armchair" x="165" y="315" width="202" height="233"/>
      <hotspot thing="slippers" x="219" y="556" width="105" height="24"/>
      <hotspot exit="down" x="1055" y="520" width="220" height="118"/>
    </picture>
  </room>

  <!-- THE FERRY. Loophole: the timetable does not say how much water, or whose. -->

  <room id="ferry_steps" name="Ferry Steps">
    <description>
      The floor of the harbour. A timetable is screwed to the wall, and a tide gauge rises from a stone basin,
      <if cond="ferry_open">in which it is high water<else/>which is dry</if>. A worn track runs north to the
      lighthouse. Steps go up to the quay.
    </description>
    <exit dir="north" to="lighthouse_rock" if="ferry_open">
      “Oi!” calls the ferryman. “No walking on the water, and no passengers till there <em>is</em> some. It’s all in the
      timetable.”
    </exit>
    <before action="go" if="direction == 'north'">
      <vary order="stop">
        <item>You step into the ferry, behind Mr Pell, and pick up your half. He rows. You both walk. Halfway over he
        advises you to look at the horizon if you feel queasy.</item>
        <item>Mr Pell rows you over. You are getting your sea legs; they are the same ones.</item>
      </vary>
      <move thing="pell" to="lighthouse_rock"/>
    </before>

    <thing id="pell" name="Mr Pell" aka="ferryman, man, ferry, boat, boatman, braces, oar, moustache, locker, lost property, stern" article="" pronoun="he" is="person">
      <first-sight>Mr Pell, the ferryman, stands by. He is wearing the ferry.</first-sight>
      <description>
        He has cut the bottom out of his boat and hung it from his braces. In thirty years he has not missed a sailing
        or carried a passenger. There is a locker in the stern marked LOST PROPERTY.
      </description>

      <choice label="One to the lighthouse, please." if="not ferry_open">
        “Can’t take passengers unless there’s water on the gauge. Any water; I’m not a fussy man. But I’ve got to be
        able to write down a number.”
      </choice>
      <choice label="Take me across, please." if="ferry_open" ends="true"><do action="enter" noun="self"/></choice>
      <choice label="Have you any lost property?" if="fish_key in self" ends="true"><do action="claim"/></choice>
      <choice label="Why keep the ferry running?">
        “If I stop, it’s a discontinued service. While I go, it’s only a delay.”
      </choice>
      <choice label="Goodbye." ends="true">“Mind the wash.”</choice>

      <topic words="gauge, water, timetable, ferry, tide, crossing">“Water in that basin, and I can take you. It doesn’t say who’s to put it there.”</topic>
      <topic words="lost property, key, locker, door">
        <if cond="fish_key in self"><do action="claim"/><else/>“There’s only a glove now, and I’ve got fond of it.”</if>
      </topic>
      <topic words="lighthouse, keeper, Wick, light, character">“Old Wick? Churchyard. Wrote his own stone. Read it, it’s instructive.”</topic>
      <topic words="the Sea, Tom, Patience, bar">“I never look past the rock. You face backwards, rowing.”</topic>
      <topic>“Please do not speak to the helmsman about that.”</topic>

      <instead action="enter take"><becomes action="go" direction="'north' if here == ferry_steps else 'south'"/></instead>
      <instead with="bucket" fails="true">“No good showing me. It’s the gauge that has to know.”</instead>
      <instead with="order" fails="true">“Court business or no, it’s the same timetable.”</instead>

      <thing id="fish_key" name="fish-shaped key" aka="fish, iron key, lighthouse key" hidden="in">
        <description>An iron herring, with teeth at the wrong end.</description>
        <sprite src="art/things/fish-key.svg"/>
      </thing>
      <refuse action="search look_under look_behind push pull open">“Crew only,” says Mr Pell. “If you’ve lost something, ask.”</refuse>

      <!-- He keeps his timetable, empty, until the gauge shows water. Then he waits on his one passenger. -->
      <scxml initial="timetable">
        <state id="timetable" initial="between_sailings">
          <onexit><move thing="self" to="ferry_steps"/></onexit>
          <transition event="tide" target="in_service"/>
          <transition event="turn" if="here != ferry_steps" target="timetable"/>
          <state id="between_sailings">
            <transition event="turn" if="here == ferry_steps" target="boarding"/>
          </state>
          <state id="boarding" min="6s" max="6s">
            <transition event="turn" if="is_asking()" target="boarding"/>
            <next target="crossing"/>
          </state>
          <state id="crossing" min="2s" max="2s">
            <onentry>
              <say>“Stand clear!” Mr Pell hitches up the ferry and trots off across the sand, rowing.</say>
              <remove thing="self"/>
            </onentry>
            <next target="boarding">
              <say>Mr Pell comes alongside, dead on time, and says “Bump.”</say>
              <move thing="self" to="ferry_steps"/>
            </next>
          </state>
        </state>
        <state id="in_service">
          <transition event="fidget">
            <say><vary order="cycle">
              <item>Mr Pell rocks slightly, for realism.</item>
              <item>Mr Pell bails.</item>
            </vary></say>
          </transition>
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="4"/></state>
        </state>
      </scxml>
      <sprite src="art/things/pell.svg" x="813" y="283" room="ferry_steps"/>
      <sprite src="art/things/pell.svg" x="813" y="283" room="lighthouse_rock"/>
    </thing>

    <thing id="gauge" name="tide gauge" aka="stone basin, post, guage" is="scenery">
      <description>
        A white post marked in feet. Nought is at the bottom of a basin about the size of a bucket.
        <if cond="ferry_open">It reads four inches.<else/>It reads nought.</if>
      </description>
      <instead with="bucket" if="bucket.holds == 'fresh'">
        You empty the bucket into the basin. Mr Pell arrives at a run, kneels, ferry and all, and takes a reading.

        “Four inches,” he says hoarsely. “And <em>rising</em>.” He writes it down. “That’s good till the next tide.
        Passengers for the lighthouse, this way! North, sir or madam, whenever you like!”
        <set var="bucket.holds" to="'nothing'"/><set var="bucket.name" to="'fire bucket'"/>
        <set var="ferry_open" to="true"/>
        <send event="tide" target="#_pell"/><send event="tide" target="#_dot"/>
        <sound src="sound/splash.wav"/><score points="5"/>
      </instead>
      <instead with="bucket" fails="true">
        <if cond="ferry_open">Any more would be a flood.<else/>The right idea, but the bucket is empty.</if>
      </instead>
      <instead action="fill" if="not second"><becomes action="use" noun="bucket" second="self"/></instead>
    </thing>
    <scenery id="timetable" name="timetable" aka="sign, board">
      “FERRY every five minutes. Passengers carried only when the gauge shows water. Lost property must be described.”
    </scenery>
    <thing id="track" name="worn track" aka="footprints, channel, path, harbour, floor" is="way">
      <description>Two feet wide and, by now, one deep.</description>
    </thing>
    <scenery id="quay_wall" name="wall" aka="weed, seaweed">The weed on it is kept green by the parish, with paint.</scenery>
    <thing id="harbour_steps" name="steps" aka="stairs" pronoun="they" is="way">
      <var id="leads" value="'up'"/>
      <description>They go up to the quay.</description>
    </thing>

    <picture src="art/rooms/ferry_steps.svg">
      <layer src="art/layers/gauge-water.svg" x="443" y="549" if="ferry_open"/>
      <layer src="art/layers/ferry-crossing.svg" x="728" y="316" if="'crossing' in pell.state"/>
      <hotspot thing="track" x="640" y="420" width="160" height="120"/>
      <hotspot thing="quay_wall" x="0" y="120" width="250" height="200"/>
      <hotspot thing="timetable" x="255" y="160" width="153" height="154"/>
      <hotspot thing="gauge" x="435" y="150" width="110" height="436"/>
      <hotspot exit="up" x="0" y="230" width="230" height="340"/>
      <hotspot exit="north" x="700" y="70" width="220" height="290"/>
    </picture>
  </room>

  <!-- A <question> inside a conversation. The answer is on the lighthouse door. -->
  <action id="claim">
    <grammar>claim [the] [lost] property|key</grammar>
    <refuse if="not (pell.visible and fish_key in pell)">There is nothing here to claim.</refuse>
    <refuse if="not lighthouse_rock.visited">“Lost property is for passengers,” says Mr Pell. “You’ve not been one yet.”</refuse>
    <perform>
      <question id="describe_key">
        “One key,” says Mr Pell, keeping his hand over the locker. “Claimant to describe it. What’s it shaped like?”
        <choice label="An anchor.">“That’s what they all say.” He shuts the locker. “Have a look at what it opens.”</choice>
        <choice label="A key.">“Not especially,” says Mr Pell, and shuts the locker.</choice>
        <choice label="A fish.">
          “Then it’s evidently yours.” He hands over an iron key, and has you sign for it.
          <move thing="fish_key" to="player"/><sound src="sound/chime.wav"/><score points="5"/>
        </choice>
        <choice label="A mermaid.">“Half right,” says Mr Pell, going red, and shuts the locker.</choice>
      </question>
    </perform>
  </action>
</world>
