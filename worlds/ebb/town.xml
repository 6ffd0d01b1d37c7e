<?xml version="1.0" encoding="UTF-8"?>
<!-- The town: the halt, Fore Street and its shops, the square and the churchyard. -->
<world>
  <!-- THE HALT teaches the game. Each <note> follows from the step before, and its link can be typed or clicked. -->

  <thing id="gate" name="red gate" aka="wicket, lock, gatepost" is="door scenery" locked="true" key="gate_key" rooms="halt">
    <description>A wicket gate, waist high and <if cond="self.locked">locked<else/>unlocked</if>.</description>
    <refuse action="climb jump" if="self.locked">You could. But you would know.</refuse>
    <refuse action="close lock">You leave it as it is, in case of passengers.</refuse>
    <after action="unlock">
      You leave the key in the lock for the porter.
      <remove thing="gate_key"/><set var="self.open" to="true"/>
      <sound src="sound/chime.wav"/><score points="5"/>

      <note>Travel by the compass: type <link command="north">north</link>, or just N, or click the way out.</note>
    </after>
  </thing>

  <thing id="gate_key" name="brass key" aka="gate key">
    <description>It belongs to the gate, and looks as if it would like to get back.</description>
    <after action="take">
      <note>Type <link command="inventory">inventory</link>, or I, to see what you carry. Then
      <link command="unlock the gate">unlock the gate</link>.</note>
    </after>
    <sprite src="art/things/gate-key.svg" x="524" y="510"/>
  </thing>

  <room id="halt" name="Scruple Halt" aka="station">
    <description>
      One platform, where the rails give up. A poster and a card brighten the ticket office, and the name board has been
      corrected. North, through a gate in the fence, roofs step down to a great deal of sand.
    </description>
    <exit dir="north" to="street" door="gate"/>
    <exit dir="south">The next train is tomorrow, and will want to know how you got on.</exit>
    <arrive once="true">
      <note>Type what you want to do, or click on things in the picture. To begin,
      <link command="examine the card">examine the card</link>.</note>
    </arrive>

    <thing id="card" name="card" aka="note, message" is="scenery">
      <description>“BACK SOON. Key under bucket. Not to be read by burglars.”</description>
      <after action="examine" if="not bucket.held">
        <note>X is short for examine, and everything here is worth a look. Now
        <link command="take the bucket">take the bucket</link>.</note>
      </after>
    </thing>

    <!-- What the bucket holds is a var, and its name follows. So "pour the water" and "empty the bucket" are one rule. -->
    <thing id="bucket" name="fire bucket" aka="pail" is="container">
      <var id="holds" value="'nothing'"/>
      <first-sight>A fire bucket stands by itself, a little too casually.</first-sight>
      <description>
        <if cond="self.holds == 'fresh'">Two gallons of pump water: the largest body of it in the district.
        <elseif cond="self.holds == 'salt'"/>Two gallons of real sea water, so thick with sparks that you could read by it.
        <else/>Red, sound, and with no water in it, like everything else.</if>
      </description>
      <instead action="look_under push pull" if="not self.held"><becomes action="take" noun="self"/></instead>
      <after action="take" report="false">
        You seize the bucket in the name of the Court. There is a brass key under it.
        <move thing="gate_key" to="halt"/>

        <note>Take whatever is loose; it is your profession. <link command="take the key">Take the key</link>.</note>
      </after>
      <instead action="fill use" if="here == square and not second"><becomes action="pump" noun="pump"/></instead>
      <instead action="fill use" if="here == kelp_wood and not second"><becomes action="use" noun="self" second="pool"/></instead>
      <instead action="pour empty use" if="here == ferry_steps and not second"><becomes action="use" noun="self" second="gauge"/></instead>
      <message id="fill.nothing">There is no water here. It is what the place is known for.</message>
      <instead action="pour empty drink" fails="true" if="self.holds != 'nothing' and second not in [gauge, bottle, pell, gull]">
        Not after the trouble it took to get. There will be a use for it.
      </instead>
      <message id="search.empty" if="self.holds != 'nothing'">Water, and a bailiff looking up out of it.</message>
      <sprite src="art/things/bucket-glowing.svg" if="self.holds == 'salt'"/>
      <sprite src="art/things/bucket-water.svg" if="self.holds == 'fresh'"/>
      <sprite src="art/things/bucket.svg" x="526" y="437"/>
    </thing>

    <scenery id="poster" name="poster" aka="advertisement, wave">“SCRUPLE IS SO BRACING!” Someone has been stroking the blue part.</scenery>
    <scenery id="name_board" name="name board" aka="sign, nameboard">
      It said SCRUPLE-ON-SEA until somebody pointed out that this was no longer strictly true.
    </scenery>
    <scenery id="ticket_office" name="ticket office" aka="window, blind, canopy, station, porter">The blind is down. “Soon” is a term of art.</scenery>
    <scenery id="platform" name="platform">Swept daily, in case.</scenery>
    <scenery id="rails" name="rails" aka="track, tracks, line, railway, train" pronoun="they">They lead back to your desk.</scenery>
    <thing id="fence" name="fence" aka="pickets, palings" is="scenery">
      <description>Three feet high. In Scruple that has always been enough.</description>
      <refuse action="climb jump">An officer of the Court uses the gate.</refuse>
    </thing>
    <scenery id="roofs" name="roofs" aka="roof, town, houses, scruple" pronoun="they">Every house faces the same way, like an audience.</scenery>

    <picture src="art/rooms/halt.svg">
      <layer src="art/layers/gate-shut.svg" x="786" y="376" if="not gate.open"/>
      <layer src="art/layers/gate-open.svg" x="785" y="382" if="gate.open"/>
      <hotspot thing="roofs" x="470" y="290" width="810" height="70"/>
      <hotspot thing="platform" x="0" y="500" width="1280" height="70"/>
      <hotspot thing="rails" x="0" y="596" width="1280" height="44"/>
      <hotspot thing="fence" x="470" y="385" width="300" height="95"/>
      <hotspot thing="ticket_office" x="0" y="92" width="485" height="393"/>
      <hotspot thing="card" x="280" y="317" width="77" height="78"/>
      <hotspot thing="poster" x="70" y="278" width="130" height="146"/>
      <hotspot thing="name_board" x="955" y="290" width="303" height="195"/>
      <hotspot thing="gate" x="770" y="370" width="170" height="115" if="not gate.open"/>
      <hotspot exit="north" x="790" y="350" width="132" height="135" if="gate.open"/>
    </picture>
  </room>

  <!-- FORE STREET -->

  <room id="street" name="Fore Street">
    <description>
      Cobbles run north between tall houses to the square. Beans climb the fishing nets, and a dinghy has been put to
      geraniums. West is a chip shop with half a sign; east, a museum. The halt is south.
    </description>
    <exit dir="north" to="square"/>
    <exit dir="west" to="chip_shop"/>
    <exit dir="east" to="museum"/>
    <arrive once="true">
      <note>That is all there is to it. Find the Sea. <em>Talk to</em> everyone, and <em>use</em> one thing <em>on</em>
      another. You cannot die or spoil the game. <link command="hint">Hint</link> gives a nudge, then a shove; <em>undo</em>, <em>save</em> and
      <link command="help">help</link> do what they say.</note>
    </arrive>

    <thing id="chip_sign" name="chip shop" aka="sign, half, awning, chippy, paint" is="way">
      <var id="leads" value="'west'"/>
      <description>“FISH &amp;” has been painted out, in a shade that would come off easily.</description>
    </thing>
    <thing id="museum_front" name="museum" aka="columns, portico" is="way">
      <var id="leads" value="'east'"/>
      <description>MUSEUM OF THE SEA, in stone. Below, in crayon: “(alleged)”.</description>
    </thing>
    <scenery id="houses" name="tall houses" aka="house, windows, cobbles" pronoun="they">
      Sea View, Bay View, Ocean Prospect. All have vacancies.
    </scenery>
    <scenery id="nets" name="fishing nets" aka="net" pronoun="they">Still mended every winter.</scenery>
    <scenery id="beans" name="runner beans" aka="bean" pronoun="they">The catch is said to be good this year.</scenery>
    <scenery id="dinghy" name="dinghy" aka="boat, geraniums, flowers, pots">
      The geraniums are in pots. It could be ready in five minutes.
    </scenery>

    <picture src="art/rooms/street.svg">
      <hotspot thing="houses" x="440" y="230" width="140" height="200"/>
      <hotspot thing="chip_sign" x="14" y="242" width="325" height="60"/>
      <hotspot thing="nets" x="344" y="139" width="602" height="114"/>
      <hotspot thing="beans" x="650" y="170" width="220" height="80"/>
      <hotspot thing="dinghy" x="719" y="472" width="183" height="84"/>
      <hotspot exit="west" x="225" y="340" width="100" height="185"/>
      <hotspot exit="east" x="1045" y="390" width="130" height="135"/>
      <hotspot exit="north" x="585" y="300" width="115" height="140"/>
      <hotspot exit="south" x="440" y="590" width="400" height="50"/>
    </picture>
  </room>

  <!-- THE CHIP SHOP. Loophole: the plaque does not say how you must have come by the lifebelt. -->

  <room id="chip_shop" name="Chip Shop">
    <description>
      Hot, tiled and golden. Behind the counter a range like a cathedral organ keeps a lake of fat trembling. There
      is a menu, a brass plaque, and vinegar. The street is east.
    </description>
    <ambience src="sound/fryer.wav" volume="0.3"/>
    <instead action="smell" if="not noun">It goes straight into your coat, for good.</instead>

    <thing id="tench" name="Mrs Tench" aka="woman, fryer, cook, lady, scoop, apron, forearms" article="" pronoun="she" is="person">
      <first-sight>Mrs Tench presides, scoop in hand.</first-sight>
      <description>Forearms like a stoker’s. She still mixes the batter every morning, and every night pours it away.</description>

      <choice label="Chips, please." if="chips.location == chip_shop" ends="true"><do action="take" noun="chips"/></choice>
      <choice label="I require oil for the lighthouse." if="oil_can.held and not oil_can.filled" ends="true">
        <do action="use" noun="oil_can" second="self"/>
      </choice>
      <choice label="Where can I find the Sea?">
        “North, I should think, and keep going. You’d want the ferry to get out of the harbour. Nobody’s been. It
        wouldn’t look well, after we took her to court.”
      </choice>
      <choice label="Why was she sent away?">
        “Tom Marram took the <em>Patience</em> out and didn’t bring her back. All that came ashore was a lifebelt; it’s
        up in the churchyard. Edith didn’t cry. She went to a solicitor.”
      </choice>
      <choice label="Goodbye." ends="true">“Mind the step, my duck.”</choice>

      <topic words="chips, food, price, money"><do action="take" noun="chips" if="chips.location == chip_shop"/>
        <say if="chips.location == None">“One portion per shipwreck.”</say></topic>
      <topic words="oil, fat, dripping, oil can, lake of fat">
        <if cond="oil_can.held"><do action="use" noun="oil_can" second="self"/>
        <else/>“Best dripping. It’d burn like a star. But I can’t part with it except to the proper authority.”</if>
      </topic>
      <topic words="plaque, mariners, shipwreck, bequest, lifebelt">
        “I don’t ask for papers. If they come in wearing a lifebelt, that’s good enough for the Trustees.”
      </topic>
      <topic words="gull, seagull, bird, shell">“That one on the quay? He’d leave his own mother for a chip. Did, I believe.”</topic>
      <topic words="sea, fish, tide, menu, batter">“I dream about haddock. Nothing improper. They just go by.”</topic>
      <topic words="Edith, Tom, Marram, harbourmaster, Patience">
        “Two suppers she orders, every Friday. I don’t say anything. I just wrap them.”
      </topic>
      <topic words="Dot, girl, museum, daughter">“My youngest. She’s never seen it, so she won’t have it. Gets that from me.”</topic>
      <topic>“I only know about frying, my duck.”</topic>

      <instead with="lifebelt"><do action="take" noun="chips" if="chips.location == chip_shop"/>
        <say if="chips.location != chip_shop">“Yes, my duck. You’ve been very brave.”</say></instead>
      <instead with="order" fails="true">“For ever?” She looks at the menu. “Well. It’s the law, I suppose.”</instead>
      <refuse with="oil_can" if="oil_can.filled">“That’s a gallon you’ve had. What are you lighting, France?”</refuse>
      <instead with="oil_can">
        She reads the side of the can, moving her lips. “<em>All persons shall render.</em> Well, if there’s one thing I
        know, it’s rendering.” She ladles in a gallon of hot gold. “Is it the light? Oh, say it’s the light.”
        <set var="oil_can.filled" to="true"/><set var="oil_can.name" to="'can of chip fat'"/>
        <send event="hope" target="#_tench"/>
        <sound src="sound/splash.wav"/><score points="5"/>
      </instead>

      <!-- The simplest sort of life: a habit, and a mood that decides how it shows. -->
      <scxml>
        <parallel id="life">
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="4"/></state>
          <state id="mood" initial="resigned">
            <state id="resigned">
              <transition event="hope" target="hopeful"/>
              <transition event="fidget">
                <say><vary order="cycle">
                  <item>Mrs Tench shakes the basket, and the fat applauds.</item>
                  <item>Mrs Tench dips a potato in batter, looks at it, and sighs.</item>
                  <item>Mrs Tench polishes the part of the range where the fish went.</item>
                </vary></say>
              </transition>
            </state>
            <state id="hopeful">
              <transition event="fidget"><say>Mrs Tench is slicing a lemon, on no evidence at all.</say></transition>
            </state>
          </state>
        </parallel>
      </scxml>
      <sprite src="art/things/tench.svg" x="617" y="218"/>
    </thing>

    <thing id="chips" name="chips" aka="chip, portion, cone, newspaper, food, supper" article="some" pronoun="they">
      <first-sight>A cone of chips steams on the counter.</first-sight>
      <description>Hot, salt and audible to seabirds at half a mile.</description>
      <refuse action="take buy" if="chips.location == chip_shop and not lifebelt.worn">
        <if cond="lifebelt.held">“Anyone can <em>carry</em> a lifebelt,” says Mrs Tench. “Your mariner is generally in it.”
        <else/>“Tuppence,” says Mrs Tench. You explain about being paid in arrears. “Then I can’t, my duck. Not unless
        you’ve been shipwrecked.” She looks you over, hopefully, for any sign of it.</if>
      </refuse>
      <instead action="take give" actor="tench"><becomes action="take" actor="player" noun="self"/></instead>
      <instead action="buy"><becomes action="take" noun="self"/></instead>
      <after action="take" report="false">
        Mrs Tench looks at the lifebelt. She looks at your dry boots, and then firmly at the lifebelt again. “You poor
        soul,” she says. “Was it rocks? Don’t try to talk.” She gives you the chips, with scraps.
        <sound src="sound/chime.wav"/><score points="5"/>
      </after>
      <refuse action="eat taste" if="not self.held">They are not yours yet.</refuse>
      <instead action="eat taste">
        You eat one. It is the best thing that has happened to you in the service. You save the rest for bribes.
      </instead>
      <sprite src="art/things/chips.svg" x="840" y="303" depth="3"/>
    </thing>

    <thing id="fat" name="lake of fat" aka="oil, dripping" is="scenery">
      <description>Gallons of it, clear as amber, and hot enough to read by.</description>
      <refuse action="take touch taste drink" if="not oil_can.held">Not with your hands.</refuse>
      <refuse with="bucket">“Not in a <em>fire</em> bucket,” says Mrs Tench.</refuse>
      <instead with="oil_can"><becomes action="use" noun="oil_can" second="tench"/></instead>
      <instead action="take"><becomes action="use" noun="oil_can" second="tench"/></instead>
    </thing>
    <scenery id="plaque" name="brass plaque" aka="sign">
      “SHIPWRECKED MARINERS FED FREE, by the bequest of Alderman Gudgeon.” There has been little call.
    </scenery>
    <scenery id="menu" name="menu" aka="blackboard, fish">Cod, haddock, plaice and skate are off. Chips are tuppence.</scenery>
    <scenery id="range" name="range" aka="organ, steam, basket, batter">Six pans, of which five are kept for best.</scenery>
    <scenery id="counter" name="counter">It has pictures of fish on it, to show the children.</scenery>
    <scenery id="vinegar" name="vinegar" aka="salt">The salt has to be sent for now, which people feel.</scenery>

    <picture src="art/rooms/chip_shop.svg">
      <layer src="art/layers/counter.svg" x="156" y="303" depth="2"/>
      <layer src="art/layers/steam.svg" x="280" y="122" frames="4" fps="3"/>
      <hotspot thing="range" x="260" y="26" width="400" height="364"/>
      <hotspot thing="fat" x="290" y="300" width="340" height="60"/>
      <hotspot thing="menu" x="700" y="42" width="173" height="184"/>
      <hotspot thing="plaque" x="905" y="105" width="175" height="140"/>
      <hotspot thing="counter" x="160" y="385" width="780" height="160"/>
      <hotspot thing="vinegar" x="244" y="303" width="70" height="76"/>
      <hotspot exit="east" x="1138" y="150" width="120" height="400"/>
    </picture>
  </room>

  <!-- THE MUSEUM. Dot will part with the handle for one piece of evidence. -->

  <room id="museum" name="Museum of the Sea">
    <description>
      The collection has been relabelled by someone working from first principles. It runs to a lobster pot, an oar, a
      glass case and a large painting. The street is west.
    </description>

    <thing id="dot" name="Dot" aka="girl, child, curator, sash, pointer, plaits" article="" pronoun="she" is="person">
      <first-sight>The curator, Dot, is nine, and has a pointer.</first-sight>
      <description>
        Plaits, a sash marked CURATOR, and
        <if cond="'sceptic' in self.state">the look of one who has already seen through Father Christmas.
        <else/>the dazed look of a scientist with a result.</if>
      </description>

      <choice label="May I have that pump handle?" if="handle.location == museum">
        “It’s an eel.” She taps the label. “I might swap it for proof. Grown-ups keep <em>saying</em> there was a sea,
        but has anyone got it on them? I want to see it. Or hear it, at least.”
      </choice>
      <choice label="Don’t you believe in the Sea?" if="'sceptic' in self.state">
        “Water, as far as you can look. That you can’t drink. That goes away twice a day and comes back because of the
        <em>moon</em>.” She lets you hear how it sounds.
      </choice>
      <choice label="What will you do now?" if="'sceptic' not in self.state">
        “Observe. If she comes, I’m going to measure her.”
      </choice>
      <choice label="Goodbye." ends="true">“The gift shop is that pebble.”</choice>

      <topic words="eel, handle, pump, case" if="'sceptic' in self.state">
        “It was found asleep on the pump. I might swap it, for proof that there’s a sea.”
      </topic>
      <topic words="the Sea, shell, handle" if="'sceptic' not in self.state">“I have revised my position.”</topic>
      <topic words="shell, seashell" if="shell.held and handle.location == museum"><do action="show" noun="shell" second="self"/></topic>
      <topic words="proof, evidence, shell, sea" if="'sceptic' in self.state">
        “Mum says you could hear it in a shell. But there’s only one shell left and the gull’s sitting on it, which is
        <em>convenient</em>.”
      </topic>
      <topic words="painting, picture, legs">“They say it came in and went out. So, legs.”</topic>
      <topic words="Edith, harbourmaster, Marram, Tom">“She’s got a light on upstairs all night. Behind the shutters. What’s the good of that?”</topic>
      <topic>“That’s not in the collection.”</topic>

      <instead with="shell" if="handle.location == museum">
        Dot puts it to her ear, to be fair to it. Her face goes slowly blank.

        “It’s <em>big</em>,” she whispers. Then: “Yes. Dorothy. Nine. No, I will. Sorry.” She hands it back with both
        hands. “She says to stand up straight.”

        She opens the case and gives you the eel. “It’s a pump handle,” she says. “I always knew, really.”
        <move thing="handle" to="player"/><send event="proof" target="#_dot"/>
        <sound src="sound/chime.wav"/><score points="5"/>
      </instead>
      <instead with="order" fails="true">“That only proves <em>lawyers</em> exist.”</instead>
      <instead with="lifebelt" fails="true">“Doughnut,” says Dot. “We’ve got one.”</instead>
      <instead with="chips" fails="true">“I live over a chip shop.”</instead>

      <!-- Events move her on: the shell converts her, and news of the gauge brings her down to the quay. -->
      <scxml initial="sceptic">
        <state id="sceptic"><transition event="proof" target="convert"/></state>
        <state id="convert"><transition event="tide" target="observer"/></state>
        <state id="observer"><onentry><move thing="self" to="quay"/></onentry></state>
      </scxml>
      <!-- Idle business has a chart of its own. It only says things, so a solver can leave it out. -->
      <scxml>
        <state id="idling">
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="4"/></state>
          <transition event="fidget" if="'sceptic' in self.state">
            <say><vary order="cycle">
              <item>“Sailors,” Dot tells an imaginary party, “were a kind of farmer who told lies.”</item>
              <item>Dot checks that the eel is still asleep.</item>
            </vary></say>
          </transition>
          <transition event="fidget" if="here == museum"><say>Dot looks at her painting, and then for a rubber.</say></transition>
          <transition event="fidget" if="here == quay"><say>Dot looks north, and writes down “Not yet”.</say></transition>
        </state>
      </scxml>
      <sprite src="art/things/dot.svg" x="517" y="324" room="museum"/>
      <sprite src="art/things/dot-quay.svg" x="924" y="420" room="quay"/>
      <sprite src="art/things/dot-glad.svg" x="997" y="325" room="high_water"/>
    </thing>

    <thing id="handle" name="pump handle" aka="eel, iron, crank">
      <first-sight>In the case lies an iron pump handle, labelled EEL (ASLEEP).</first-sight>
      <description>A yard of curved iron with a square end, such as would fit a pump, or anything else with a square socket.</description>
      <instead with="shell" if="handle.location == museum"><becomes action="show" noun="shell" second="dot"/></instead>
      <refuse action="take touch" if="handle.location == museum">“Please do not wake the exhibits,” says Dot.</refuse>
      <instead action="turn use push pull" if="not second and here == square"><becomes action="pump" noun="pump"/></instead>
      <instead action="turn use push pull" if="not second and here == deck"><becomes action="turn" noun="windlass"/></instead>
      <sprite src="art/things/handle.svg" x="870" y="341"/>
    </thing>

    <thing id="glass_case" name="glass case" aka="label, labels, collection, exhibits" is="scenery">
      <description>The label says EEL (ASLEEP). There are air holes.</description>
      <refuse action="open unlock break pry">Only the curator may open the case. The curator has made this rule herself.</refuse>
    </thing>
    <scenery id="painting" name="large painting" aka="picture, sea, legs, teeth">
      THE SEA (LIFE SIZE). It is green, with four legs and a good many teeth.
    </scenery>
    <scenery id="lobster_pot" name="lobster pot" aka="hat, net">HAT.</scenery>
    <scenery id="oar" name="oar" aka="spoon, note">SPOON. A note adds that people were bigger then.</scenery>

    <picture src="art/rooms/museum.svg">
      <hotspot thing="painting" x="465" y="95" width="350" height="205"/>
      <hotspot thing="oar" x="850" y="66" width="234" height="106"/>
      <hotspot thing="lobster_pot" x="226" y="232" width="168" height="268"/>
      <hotspot thing="glass_case" x="830" y="268" width="250" height="252"/>
      <hotspot exit="west" x="22" y="150" width="120" height="400"/>
    </picture>
  </room>

  <!-- THE SQUARE. Every way of asking for water ends in this one action. -->

  <action id="pump">
    <grammar>pump [some] [water] [into-bucket|into-the-bucket]</grammar>
    <grammar if="noun in [pump, handle]">pump|crank|prime|replace {noun}</grammar>
    <grammar if="here == square">get|take|draw|fetch [some] water</grammar>
    <grammar if="here == square">fill [the] bucket with water</grammar>
    <refuse if="here != square">The pump is in the square.</refuse>
    <refuse if="not handle.held">The pump has no handle, only a square socket where one went.</refuse>
    <refuse if="bucket.holds != 'nothing'">The bucket is full already.</refuse>
    <refuse if="ferry_open">The gauge has had its tide, and you have had enough of carrying tap water.</refuse>
    <perform>
      You fit the handle and lean on it. The pump coughs, clears its throat, and fills your bucket. On the last stroke
      the handle comes off again, so you keep it.
      <set var="bucket.holds" to="'fresh'"/><set var="bucket.name" to="'bucket of water'"/>
      <sound src="sound/splash.wav"/>
    </perform>
  </action>

  <room id="square" name="Market Square">
    <description>
      The town hall has a tide clock above and a notice below, and an arch through its middle leads north to the quay.
      A pump stands over a dry trough. West is a lychgate; Fore Street is south.
    </description>
    <exit dir="north" to="quay"/>
    <exit dir="west" to="churchyard"/>

    <thing id="pump" name="village pump" aka="socket, spout, tag" is="scenery">
      <description>
        Cast iron, and damp about the spout: there is water down there. Where the handle should be is a square socket.
        <if cond="not handle.held">A tag says, in crayon, “Specimen removed to Museum”.</if>
      </description>
      <instead action="use push pull turn mend" if="not second"><becomes action="pump" noun="self"/></instead>
      <instead with="handle"><becomes action="pump" noun="self"/></instead>
      <instead with="bucket"><becomes action="pump" noun="self"/></instead>
    </thing>
    <scenery id="notice" name="notice" aka="board, notice to quit, mark">
      “TO THE SEA. Whereas you have taken one Thomas Marram and not returned him, you are to quit this parish, with all
      your fish, for thirty years. E. Marram, Harbourmaster.” At the bottom is a wet mark, where she signed for it.
    </scenery>
    <scenery id="tide_clock" name="tide clock" aka="hand, dial">It says LOW. It is wound weekly and keeps excellent time.</scenery>
    <thing id="town_hall" name="town hall" aka="arch, archway, houses, offices" is="way">
      <description>Built on herring. The offices are shut, but the arch is always open.</description>
    </thing>
    <thing id="lychgate" name="lychgate" aka="gate, church, spire" is="way">
      <var id="leads" value="'west'"/>
      <description>The way to the churchyard, with a little roof to keep the departed dry.</description>
    </thing>
    <scenery id="trough" name="dry trough" aka="spider">A spider has had it on a long lease.</scenery>

    <picture src="art/rooms/square.svg">
      <hotspot thing="town_hall" x="378" y="4" width="544" height="463"/>
      <hotspot thing="tide_clock" x="598" y="90" width="104" height="104"/>
      <hotspot thing="notice" x="425" y="318" width="112" height="112"/>
      <hotspot thing="trough" x="720" y="510" width="190" height="68"/>
      <hotspot thing="pump" x="854" y="335" width="131" height="245"/>
      <hotspot exit="west" x="60" y="300" width="130" height="172"/>
      <hotspot exit="north" x="578" y="285" width="144" height="175"/>
      <hotspot exit="south" x="300" y="590" width="380" height="50"/>
    </picture>
  </room>

  <!-- THE CHURCHYARD holds one thing needed now, and one clue needed much later. -->

  <room id="churchyard" name="Churchyard">
    <description>
      The graves beside the church all have a view. Foremost are the lighthouse keeper’s headstone,
      and a white memorial in a bed of thrift. A path goes east to the square.
    </description>

    <thing id="lifebelt" name="lifebelt" aka="life belt, ring, lifebuoy, life preserver, lifering" is="uniform">
      <first-sight>A lifebelt hangs on the memorial.</first-sight>
      <description>Cork and canvas, lettered PATIENCE. Anyone inside it would look thoroughly shipwrecked.</description>
      <after action="take" report="false">It is Exhibit A in the case, so you are entitled. You still say “Excuse me”.</after>
      <after action="wear" report="false">You work it down over your coat. You look as if you had been through something.</after>
      <sprite src="art/things/lifebelt.svg" x="623" y="306"/>
    </thing>

    <scenery id="keeper_stone" name="keeper’s headstone" aka="keeper, stone, gravestone, epitaph, inscription, tombstone">
      “JOSIAH WICK, who kept the Scruple Light, and had its character by heart.

      <em>LONG he watched. SHORT his temper. SHORT his pay. LONG his rest.</em>”
    </scenery>
    <scenery id="memorial" name="white memorial" aka="obelisk, monument, tom, marram">
      “T. MARRAM, master of the <em>Patience</em>.” The mason wanted to put DROWNED, but the widow would only pay for
      OVERDUE.
    </scenery>
    <scenery id="graves" name="graves" aka="grave, view, grass, path" pronoun="they">Old sailors, mostly, who died in bed and were annoyed.</scenery>
    <thing id="church" name="church" aka="door, windows" is="scenery">
      <description>St Peter’s. They still sing the hymn for those in peril, but quickly.</description>
      <refuse action="enter open">It is locked between miracles.</refuse>
    </thing>
    <scenery id="thrift" name="bed of thrift" aka="flowers, pinks">Someone weeds it, with a ruler.</scenery>

    <picture src="art/rooms/churchyard.svg">
      <hotspot thing="church" x="40" y="0" width="480" height="460"/>
      <hotspot thing="graves" x="35" y="419" width="235" height="125"/>
      <hotspot thing="keeper_stone" x="330" y="357" width="178" height="226"/>
      <hotspot thing="memorial" x="590" y="205" width="170" height="340"/>
      <hotspot thing="thrift" x="520" y="550" width="230" height="60"/>
      <hotspot exit="east" x="1130" y="440" width="150" height="150"/>
    </picture>
  </room>
</world>
