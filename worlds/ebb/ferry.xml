<?xml version="1.0" encoding="UTF-8"?>
<!-- Mr Pell’s ferry, the only way out of the harbour. -->
<world>
  <!-- Loophole: the timetable does not say how much water, or whose. -->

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

    <message id="room.people">Mr Pell, the ferryman, stands by. He is wearing the ferry.</message>

    <thing id="pell" name="Mr Pell"
           aka="ferryman, man, ferry, boat, boatman, braces, oar, moustache, locker, lost property, stern" article=""
           pronoun="he" is="person">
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

      <topic words="gauge, water, timetable, ferry, tide, crossing, ride, lift, passage, ticket, fare">
        <if cond="ferry_open">“Step aboard whenever you like. There’s no fare; I’ve forgotten what it was.”
        <else/>“Water in that basin, and I can take you. It doesn’t say who’s to put it there.”</if>
      </topic>
      <topic words="lost property, key, locker, door">
        <if cond="fish_key in self"><do action="claim"/><else/>“There’s only a glove now, and I’ve got fond of it.”</if>
      </topic>
      <topic words="lighthouse, keeper, Wick, character">
        “Old Wick? Churchyard. Wrote his own stone. Read it, it’s instructive.”
      </topic>
      <topic words="the Sea, Tom, Patience, bar">“I never look past the rock. You face backwards, rowing.”</topic>
      <topic words="matches, match, flame, fire, light" secret="true">
        “No naked lights aboard. Try the harbourmaster.”
      </topic>
      <topic>“Please do not speak to the helmsman about that.”</topic>

      <instead action="enter take">
        <becomes action="go" direction="'north' if here == ferry_steps else 'south'"/>
      </instead>
      <instead with="bucket" fails="true">“No good showing me. It’s the gauge that has to know.”</instead>
      <instead with="order" fails="true">“Court business or no, it’s the same timetable.”</instead>

      <thing id="fish_key" name="fish-shaped key" aka="fish, iron key, lighthouse key" hidden="in">
        <description>An iron herring, with teeth at the wrong end.</description>
        <sprite src="art/things/fish-key.svg"/>
      </thing>
      <refuse action="search look_under look_behind push pull open">
        “Crew only,” says Mr Pell. “If you’ve lost something, ask.”
      </refuse>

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
      <sprite src="art/things/pell.svg" x="783" y="321" room="lighthouse_rock"/>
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
    <scenery name="starfish">It has been waiting for the next wave with one arm slightly raised.</scenery>
    <scenery id="timetable" name="timetable" aka="sign, board">
      “FERRY every five minutes. Passengers carried only when the gauge shows water. Lost property must be described.”
    </scenery>
    <thing id="track" name="worn track" aka="footprints, channel, path, harbour, floor" is="way">
      <description>Two feet wide and, by now, one deep.</description>
    </thing>
    <scenery id="quay_wall" name="wall" aka="weed, seaweed">
      The weed on it is kept green by the parish, with paint.
    </scenery>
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
    <refuse if="not lighthouse_rock.visited">
      “Lost property is for passengers,” says Mr Pell. “You’ve not been one yet.”
    </refuse>
    <perform>
      <question id="describe_key">
        “One key,” says Mr Pell, keeping his hand over the locker. “Claimant to describe it. What’s it shaped like?”
        <choice label="An anchor.">
          “That’s what they all say.” He shuts the locker. “Have a look at what it opens.”
        </choice>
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
