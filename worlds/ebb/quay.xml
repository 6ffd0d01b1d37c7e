<?xml version="1.0" encoding="UTF-8"?>
<!-- The quay, the gull and the seashell. -->
<world>
  <room id="quay" name="The Quay">
    <description>
      The fleet sits about in the dry harbour, every boat properly moored. Far out stands the lighthouse. Nearer are a
      bollard with a nest on it, the Harbour Office to the east, its shutters
      <if cond="shutters.open">open at last<else/>closed</if>, and steps down to the ferry. The square is south.
    </description>
    <exit dir="east" to="office"/>
    <exit dir="down" to="ferry_steps"/>
    <exit dir="north">It is a twelve-foot drop. The steps go down.</exit>
    <instead action="drop throw put_on put_in use" with="chips"
             if="not second or second in [nest, bollard, harbour_bed, sand]">
      <becomes action="give" noun="chips" second="gull"/>
    </instead>
    <after action="go" if="shell.held"><send event="full" target="#_gull"/></after>

    <message id="room.people">Dot has heard about the four inches, and has come down with a notebook.</message>

    <thing id="gull" name="gull" aka="seagull, bird, beak, eye, shoulders" pronoun="he" is="person">
      <first-sight>
        <if cond="'brooding' in self.state">The last gull in Scruple sits on the nest, trying to hatch a seashell.
        <elseif cond="'dining' in self.state"/>The gull is on the cobbles, up to his shoulders in chips.
        <else/>The gull is back on his nest, too full to sit straight.</if>
      </first-sight>
      <description>
        He has never seen a fish. He has one yellow eye on you and the other on Fore Street, where the frying is.
      </description>
      <refuse action="take attack push touch">
        He shows you the inside of his beak. You have met magistrates like this.
      </refuse>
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
      <refuse action="talk ask say">It is a bad line. You would do better to listen.</refuse>
      <sprite src="art/things/shell.svg" x="442" y="432"/>
    </thing>

    <scenery id="boats" name="fleet" aka="boats, boat, masts, moorings">
      Tarred every spring. Harbour dues are paid up to date.
    </scenery>
    <scenery id="harbour_bed" name="harbour" aka="harbor, wall, cobbles">
      Eleven acres of sand, with a speed limit.
    </scenery>
    <scenery id="bollard" name="bollard">
      Worn to a waist by ropes. One place at it is kept free.
    </scenery>
    <scenery name="coil of rope" aka="barrel">
      The rope is coiled and the barrel is empty. Both are inspected monthly.
    </scenery>
    <thing id="nest" name="nest" is="scenery">
      <description>
        Rope ends and chip forks<if cond="shell.location == quay">, around a large pink seashell</if>.
      </description>
      <instead action="search"><becomes action="examine" noun="self"/></instead>
    </thing>
    <thing id="seaward_shutters" name="Harbour Office" aka="shutters, shutter, windows, door" is="way">
      <var id="leads" value="'east'"/>
      <description>
        It has the best view in Scruple. <if cond="shutters.open">People are stopping to stare at the open window.
        <else/>Every shutter on that side has been closed for thirty years.</if>
      </description>
    </thing>
    <thing id="quay_steps" name="steps" aka="stairs, ferry, signpost, sign" pronoun="they" is="way">
      <var id="leads" value="'down'"/>
      <description>CAUTION, says a sign: FORMERLY SLIPPERY.</description>
    </thing>

    <picture src="art/rooms/quay.svg">
      <layer src="art/layers/upper-window.svg" x="998" y="196" if="shutters.open"/>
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
</world>
