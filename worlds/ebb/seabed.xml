<?xml version="1.0" encoding="UTF-8"?>
<!-- The seabed, out to the Sea's lodgings. The first of the two endings is here. -->
<world>
  <region id="seabed" rooms="the_bar kelp_wood whale the_deep alongside"/>

  <!-- THE BAR. A trade: the crab wants a better house. -->

  <room id="the_bar" name="The Bar">
    <description>
      Five fathoms down, officially. A buoy lolls at the end of a chain, its bell hanging
      crooked. West is a wood of dry kelp; north, something with ribs. The lighthouse is south.
    </description>
    <exit dir="west" to="kelp_wood"/>
    <exit dir="north" to="whale"/>
    <instead action="drop put_on" with="shell"><becomes action="give" noun="shell" second="crab"/></instead>

    <thing id="crab" name="hermit crab" aka="claws, claw" pronoun="he" is="person">
      <first-sight>
        <if cond="cap.location == the_bar">A pilot’s cap is going slowly by, with a hermit crab in it.
        <else/>The hermit crab is showing off to the buoy.</if>
      </first-sight>
      <description>
        <if cond="cap.location == the_bar">There has not been a decent shell on the market for years. The cap is draughty, and he
        is clearly open to offers.
        <else/>A crab of property.</if>
      </description>
      <refuse action="take attack push">He holds up a claw. He has a sitting tenant’s rights, and you both know it.</refuse>
      <instead action="talk">He blows a small bubble, without prejudice.</instead>
      <topic>He looks at you, from two directions.</topic>
      <refuse with="shell" if="not lodging.visited">
        He is very interested. But the shell is your only line to the Sea, and you had better find her first.
      </refuse>
      <instead with="shell">
        You set the shell down. He walks round it, taps the walls, and asks no questions about the noise. There is a
        pink, indecent moment between addresses. Then he is in, and you have vacant possession of the cap.
        <remove thing="shell"/><move thing="cap" to="player"/><send event="rehoused" target="#_crab"/>
        <sound src="sound/chime.wav"/><score points="5"/>
      </instead>
      <instead with="bucket" fails="true">He views it, but it is more than he could keep up.</instead>
      <instead with="order" fails="true">He has been evicted by better than you, and is not alarmed.</instead>

      <scxml initial="renting">
        <state id="renting" initial="strolling">
          <transition event="rehoused" target="freeholder"/>
          <state id="strolling">
            <transition event="action.examine action.touch" target="indoors"><say>He sees you looking, and goes indoors.</say></transition>
          </state>
          <state id="indoors" min="3s" max="3s">
            <transition event="turn" if="not self.visible" target="strolling"/>
            <next target="strolling"><say>The cap rises half an inch, and resumes its walk.</say></next>
          </state>
        </state>
        <state id="freeholder"/>
      </scxml>
      <sprite src="art/things/crab-in-shell.svg" x="340" y="467" if="'freeholder' in self.state"/>
      <sprite src="art/things/crab-hiding.svg" x="332" y="483" if="'indoors' in self.state"/>
      <sprite src="art/things/crab-in-cap.svg" x="332" y="460"/>
    </thing>

    <thing id="cap" name="pilot’s cap" aka="hat, pilot, badge" is="uniform">
      <first-sight/>
      <description>White top, gold badge. Whoever wears it may board any vessel in these waters.</description>
      <refuse action="take wear" if="cap.location == the_bar">It is occupied. You cannot turn him out without offering other accommodation.</refuse>
      <instead with="shell"><becomes action="give" noun="shell" second="crab"/></instead>
      <after action="wear" report="false">It fits, and is only a little gritty. You feel that you know where the rocks are.</after>
      <sprite src="art/things/cap.svg" if="self.held"/>
    </thing>

    <scenery id="buoy" name="buoy">SCRUPLE BAR. It is still exactly where the chart says, which is a comfort to it.</scenery>
    <thing id="bell" name="bell" aka="clapper, cobweb" is="scenery">
      <description>It used to be rung by the swell. The clapper has a cobweb on it.</description>
      <instead action="ring push pull attack">
        One note goes out over the sand. A long way off, someone shouts “Ahoy?” <sound src="sound/bell.wav"/>
      </instead>
    </thing>
    <scenery id="buoy_chain" name="chain" aka="sinker, stone">Thirty feet of it, all slack.</scenery>
    <scenery name="dry kelp" aka="wood">It stands to the west, rustling.</scenery>
    <scenery name="ribs" aka="something, bones" pronoun="they">They are to the north, and must be bigger than they look.</scenery>

    <picture src="art/rooms/the_bar.svg">
      <hotspot thing="buoy" x="762" y="137" width="518" height="483"/>
      <hotspot thing="bell" x="906" y="272" width="76" height="101"/>
      <hotspot thing="buoy_chain" x="505" y="501" width="295" height="79"/>
      <hotspot exit="west" x="0" y="210" width="190" height="200"/>
      <hotspot exit="north" x="540" y="250" width="180" height="120"/>
      <hotspot exit="south" x="420" y="600" width="340" height="40"/>
    </picture>
  </room>

  <!-- THE KELP WOOD gives two things: a light, and ink. -->

  <room id="kelp_wood" name="Kelp Wood">
    <description>
      The kelp has dried standing up, and creaks. Among the rocks at its foot is one pool that the Sea forgot to pack,
      alight with green sparks. The bar is east.
    </description>

    <thing id="cuttlefish" name="cuttlefish" aka="cuttle, fish, squid" pronoun="she" is="person">
      <first-sight>
        <if cond="'panicking' in self.state">A cuttlefish, white as a sheet, hangs beside a cloud of ink.
        <else/>A cuttlefish hovers in the pool, fretting.</if>
      </first-sight>
      <description>
        She is full of ink and nerves. Thirty years in hiding have left her with a dread that someone official will turn
        up with papers.
      </description>
      <refuse action="take touch">She is at the other side of the pool before you have finished thinking of it.</refuse>
      <refuse action="attack">You say “Boo.” She has been expecting something much worse, and in writing.</refuse>
      <instead action="talk">She goes the colour of someone who is not at home.</instead>
      <topic>She turns the colour of the rock, and declines to comment.</topic>
      <refuse with="order" if="'panicking' in self.state">She has read enough.</refuse>
      <instead with="order">
        You hold page one against the water. She gets as far as “with all your fish”, turns white, and lets go a pint
        of the finest sepia ink.
        <send event="served" target="#_cuttlefish"/><sound src="sound/splash.wav"/>
      </instead>
      <instead with="stamp"><becomes action="use" noun="stamp" second="pool"/></instead>
      <instead with="withdrawal" fails="true">It is good news, and has no effect on her at all.</instead>

      <!-- The ink lasts while the player stays, and she can always be alarmed again. -->
      <scxml initial="fretting">
        <state id="fretting">
          <transition event="served" target="panicking"/>
        </state>
        <state id="panicking">
          <onentry><move thing="ink" to="kelp_wood"/></onentry>
          <onexit><remove thing="ink"/></onexit>
          <transition event="turn" if="not self.visible" target="fretting"/>
        </state>
      </scxml>
      <sprite src="art/things/cuttlefish-pale.svg" x="541" y="511" if="'panicking' in self.state"/>
      <sprite src="art/things/cuttlefish.svg" x="541" y="511"/>
    </thing>

    <thing id="pool" name="pool" aka="water, sparks, spark, rockpool, glow" is="scenery">
      <description>Real sea water, swarming with specks of living light. A bucketful would do for a lantern.</description>
      <refuse action="drink taste">Salt. Your tongue glows for a moment.</refuse>
      <refuse action="enter swim">It is taken, and she is upset enough.</refuse>
      <refuse with="bucket" if="bucket.holds == 'salt'">You have a bucketful, and she needs the rest.</refuse>
      <refuse with="stamp" if="stamp.inked">The stamp has all the ink it can hold.</refuse>
      <refuse with="stamp" if="not ink.visible">Water will not do. The ink is still inside the cuttlefish.</refuse>
      <instead with="bucket">
        You dip the bucket. It comes up full of green stars, and lights you to the elbows.
        <set var="bucket.holds" to="'salt'"/><set var="bucket.name" to="'bucket of glowing water'"/>
        <sound src="sound/splash.wav"/>
      </instead>
      <instead action="take"><becomes action="use" noun="bucket" second="self"/></instead>
      <instead with="stamp">
        You dab the stamp in the ink until it shines. You are, for the first time, fully equipped.
        <set var="stamp.inked" to="true"/><sound src="sound/chime.wav"/><score points="5"/>
      </instead>
      <instead with="order"><becomes action="show" noun="order" second="cuttlefish"/></instead>
    </thing>
    <scenery id="kelp" name="kelp" aka="wood, weed, seaweed, fronds, current">Twenty feet tall, and still leaning the way the last current went.</scenery>
    <scenery name="rocks" aka="rock, starfish" pronoun="they">A starfish on one of them is keeping very still, and hoping for the best.</scenery>

    <picture src="art/rooms/kelp_wood.svg">
      <layer src="art/layers/sea-fire.svg" x="419" y="499" frames="4" fps="3"/>
      <hotspot thing="kelp" x="0" y="0" width="330" height="430"/>
      <hotspot thing="pool" x="340" y="474" width="540" height="132"/>
      <hotspot exit="east" x="1080" y="260" width="200" height="300"/>
    </picture>
  </room>

  <thing id="ink" name="cloud of ink" aka="sepia" is="scenery">
    <description>Rich, brown-black and of archive quality.</description>
    <instead with="stamp"><becomes action="use" noun="stamp" second="pool"/></instead>
    <instead action="stamp"><becomes action="use" noun="stamp" second="pool"/></instead>
    <refuse action="take">It would only go up your sleeve. Dip something in it.</refuse>
    <sprite src="art/things/ink.svg" x="628" y="523"/>
  </thing>

  <action id="ink_stamp">
    <grammar>ink|reink [the] [rubber] stamp</grammar>
    <refuse if="here != kelp_wood">There is no ink here.</refuse>
    <becomes action="use" noun="stamp" second="pool"/>
  </action>

  <!-- THE WHALE. The rule that finds the way north is in the shell. -->

  <room id="whale" name="The Whale">
    <description>
      The way runs through the ribs of a whale, tall as a nave, past a milestone. North is a wall of white
      haze<if cond="way_found">, with your footprints leading into it</if>. East, upright on the sand, is a ship. The
      bar is south.
    </description>
    <exit dir="north" to="the_deep" if="way_found">
      You walk into the haze for ten minutes, and out of it at the same spot. Eyes are no use in there. If only you
      could hear where the Sea was.
    </exit>
    <exit dir="east" to="alongside"/>
    <exit dir="south" to="the_bar" if="not order_void">You would never outrun her. The ship, to the east!</exit>
    <instead action="listen" if="not noun">
      Nothing from the haze. <if cond="shell.held">But the seashell, in your pocket, has got much louder.</if>
    </instead>

    <scenery id="ribs" name="ribs" aka="whale, rib, bones, skeleton, nave, spine" pronoun="they">
      He was asleep when the notice came, and nobody liked to wake him.
    </scenery>
    <thing id="haze" name="white haze" aka="wall, mist, fog, footprints" is="way">
      <description>Salt, hanging in the air. It is what she does instead of net curtains.</description>
    </thing>
    <scenery id="milestone" name="milestone" aka="stone">SCRUPLE 3. It fell off a barge, and by luck is correct.</scenery>
    <thing id="far_ship" name="ship" aka="boat, mast, patience, ketch, smoke, stovepipe" is="way">
      <var id="leads" value="'east'"/>
      <description>A ketch. There is smoke coming from her stovepipe.</description>
    </thing>

    <picture src="art/rooms/whale.svg">
      <layer src="art/layers/way-through.svg" x="606" y="369" if="way_found"/>
      <hotspot thing="haze" x="500" y="220" width="280" height="150"/>
      <hotspot thing="ribs" x="170" y="120" width="230" height="460"/>
      <hotspot thing="ribs" x="880" y="120" width="200" height="440"/>
      <hotspot thing="milestone" x="730" y="456" width="84" height="106"/>
      <hotspot exit="north" x="560" y="290" width="160" height="130" if="way_found"/>
      <hotspot exit="east" x="1110" y="290" width="170" height="200"/>
      <hotspot exit="south" x="440" y="596" width="400" height="44"/>
    </picture>
  </room>

  <!-- THE DEEP -->

  <room id="the_deep" name="The Deep">
    <description>
      The very bottom, where it is already night. Between cliffs, in a front garden of coral, stands a striped bathing
      machine with a card by the door and milk bottles on the step. Green light comes from inside. You can go in, or
      back south.
    </description>
    <exit dir="in" to="lodging"/>
    <arrive if="order_void"><send event="go" target="#_flood"/></arrive>

    <thing id="bathing_machine" name="striped bathing machine" aka="hut, door, step, steps, wheels, light" is="way">
      <var id="leads" value="'in'"/>
      <description>A hut on wheels, eight feet by six. It creaks, as anything would with that much in it.</description>
      <instead action="knock">“It’s open,” says a voice, and your ears pop.</instead>
    </thing>
    <scenery id="door_card" name="card" aka="sign, notice">“Mrs C. No callers, no circulars, no rivers.”</scenery>
    <scenery id="milk_bottles" name="milk bottles" aka="bottle" pronoun="they">Rinsed. Goodness, how they have been rinsed.</scenery>
    <scenery id="coral" name="coral" aka="front garden">She has kept it nice.</scenery>
    <scenery id="cliffs" name="cliffs" aka="cliff, bottom, night" pronoun="they">The underside of the continent. It was not meant to be seen, and is not finished.</scenery>

    <picture src="art/rooms/the_deep.svg">
      <hotspot thing="cliffs" x="0" y="100" width="300" height="330"/>
      <hotspot thing="bathing_machine" x="442" y="141" width="396" height="408"/>
      <hotspot thing="door_card" x="694" y="335" width="77" height="48"/>
      <hotspot thing="coral" x="948" y="370" width="276" height="236"/>
      <hotspot thing="milk_bottles" x="735" y="520" width="37" height="40"/>
      <hotspot exit="in" x="596" y="270" width="88" height="270"/>
      <hotspot exit="south" x="440" y="600" width="400" height="40"/>
    </picture>
  </room>

  <room id="lodging" name="The Sea’s Lodgings">
    <description>
      A bed-sitting room, rippling with green light. There is a hip bath, a table of tea things, a portrait of the moon,
      and a stack of luggage that has never been unpacked. The door leads out.
    </description>
    <ambience src="sound/surf.wav" volume="0.35" if="outcome == None"/>
    <arrive if="not lodging.visited">
      “You’ll be the bailiff,” says the Sea. “Before you do it, I should like one person to know. I never took that man.
      He’d lost his rudder and I was <em>bringing him home</em>. Four miles to go, and a boy runs up with a notice:
      quit at once. So I quit at once. He’s where I put him down, east of the whale.”

      She stirs her tea. “Well, there it is. You can serve your paper. Or you can get that woman to withdraw.”
    </arrive>

    <thing id="sea" name="Sea" aka="woman, lady, ocean, defendant, Mrs C, shawl, fish, herring, goldfish, hand, foam" article="the" pronoun="she" is="person">
      <first-sight>The Sea is sitting in the bath, in a shawl. All of her.</first-sight>
      <description>
        An elderly party, green, with a shawl of foam and one small fish going round inside. She has drawn herself in a
        good deal. If you look at any one part for long, it is miles deep.
      </description>

      <choice label="Why did you obey the notice?">
        “I have come in and gone out on time for four thousand million years. I am not going to start being
        <em>irregular</em>.” A pause. “And she was so unhappy. I thought it might help.”
      </choice>
      <choice label="What would it take to bring you back?" if="not order_void">
        “A withdrawal, signed and stamped. And the lighthouse going, with its proper flashes. It’s been thirty years,
        dear; I should hate to come in at the wrong town.”
      </choice>
      <choice label="How do I get aboard the Patience?" if="not deck.visited">
        “He’ll only let a pilot up. I had a pilot’s cap once. I think I left it on the bar.”
      </choice>
      <choice label="What must I do now?" if="order_void">
        “Out, south, east and up. Stop the hole in his hold, get his anchor in. I start when you’re out of the door.”
      </choice>
      <choice label="I am here to serve this Order." if="not order_void" ends="true"><do action="give" noun="order" second="self"/></choice>
      <choice label="Good evening." ends="true">“Pull the door to. I get everywhere.”</choice>

      <topic words="Tom, Patience, ship, captain, bottles">“He will keep posting things in me. I’m not <em>there</em>. It quite goes to my heart.”</topic>
      <topic words="Edith, Marram, harbourmaster, withdrawal, form">“She won’t take your word. Get something in his writing, and do it by her rules.”</topic>
      <topic words="the moon, portrait">“He still calls, twice a day. I pretend to be out.”</topic>
      <topic words="the Order, notice, case, court">“For ever is rather long, even for me. But I shan’t make a fuss.”</topic>
      <topic words="lighthouse, light, character, flashes">“Long, something, something… no, it’s gone. The keeper would know. Is he about?”</topic>
      <topic words="Dot, shell, girl">“A sensible child. I shall bring her a crab.”</topic>
      <topic>“I expect I’ve got one somewhere, dear. I’ve got most things.”</topic>

      <refuse action="enter swim drink">“We have only just met.”</refuse>
      <refuse with="bucket">“That’s sweet of you, but keep it. I have plenty.”</refuse>

      <!-- The first ending. It is what the player was sent to do, so it asks first. -->
      <refuse with="order" if="order_void">“That’s waste paper now, dear. Good thick waste paper. I should hang on to it.”</refuse>
      <instead with="order">
        <question id="serve_order">
          The Sea puts down her cup and dries her hand, as far as she can. “Once I’ve touched it, it’s for ever,” she
          says. “You’re quite sure?”
          <choice label="Serve the Order.">
            <remove thing="order"/><remove thing="sea"/><fade seconds="2"/><sound src="sound/bell.wav" volume="0.5"/>
            <end outcome="lost">
              She reads all forty pages, and points out a spelling mistake. Then she asks you to hand down her luggage.
              You watch the bathing machine trundle north until it is too small to be anything.

              You are confirmed in your post, and issued with ink. Scruple does quite well out of beans. On a ship four
              miles from anywhere, an old man finishes the last of the ginger beer, writes “Shan’t be long now,” and
              drops it over the side.

              You keep a shell on your desk, for a while. There is nothing in it but the sound of your own ear.
            </end>
          </choice>
          <choice label="Not just yet.">“No,” she says, and picks up her cup. It rattles slightly. “Well. You have until midnight.”</choice>
        </question>
      </instead>

      <!-- The way to the second. See flood.xml. -->
      <refuse with="withdrawal" if="not withdrawal.stamped">
        She reads it, and a wave goes right across her. “Oh, <em>Edith</em>. But it isn’t stamped, dear. I daren’t.”
      </refuse>
      <refuse with="withdrawal" if="not light_showing">
        “All in order. Oh, my. But keep it until the lighthouse is flashing properly, or I shall end up in Birmingham.”
      </refuse>
      <instead with="withdrawal">
        She reads it through. She folds her shawl. The walls of the bathing machine begin to tick.

        “Now, listen. Once I start I can’t dawdle, and that ship has a hole in her and her anchor down. See to both
        before I get there. Your Order’s void, so I should think of a use for it. I’ll give you from when you step
        outside. And, dear? <em>Run.</em>”
        <remove thing="withdrawal"/><set var="order_void" to="true"/>
        <shake seconds="1" strength="0.5"/><sound src="sound/wave.wav"/>
      </instead>

      <!-- She has tides even here: left alone she nods off, and any attention brings her back in. -->
      <scxml initial="slack">
        <state id="slack">
          <transition event="turn" if="self.visible" target="receiving"/>
        </state>
        <state id="receiving" initial="flowing">
          <transition event="turn" if="not self.visible" target="slack"/>
          <transition event="action" target="flowing"/>
          <state id="flowing" min="4s" max="4s">
            <transition event="turn" if="is_asking() or order_void" target="flowing"/>
            <next target="ebbing"><say>The Sea’s eyes close, and she goes out a little.</say></next>
          </state>
          <state id="ebbing" min="3s" max="3s">
            <next target="flowing"><say>The Sea comes in again, and says that she was not asleep.</say></next>
          </state>
        </state>
      </scxml>
      <sprite src="art/things/sea-asleep.svg" x="492" y="123" frames="6" fps="2" if="'ebbing' in self.state"/>
      <sprite src="art/things/sea.svg" x="492" y="100" frames="6" fps="3"/>
    </thing>

    <scenery id="hip_bath" name="hip bath" aka="tub, bathtub, light">Enamel. It is bearing up wonderfully.</scenery>
    <thing id="tea_things" name="tea things" aka="table, teapot, cup, teaspoon, pot" pronoun="they" is="scenery">
      <description>Off a Spanish galleon, a Dutch packet and the <em>Hesperus</em>. Nothing matches.</description>
      <refuse action="drink take taste">She takes it with four hundred spoons of salt.</refuse>
    </thing>
    <scenery id="moon_portrait" name="portrait of the moon" aka="picture">It is signed, “Yours constantly (on average)”.</scenery>
    <thing id="luggage" name="stack of luggage" aka="trunks, trunk, cases, atlantic, baltic, irish, hatbox, solent" is="scenery">
      <description>ATLANTIC, BALTIC, IRISH, and a hatbox for the Solent. Something large turns over in the bottom one.</description>
      <refuse action="open search">“I shouldn’t, dear. Not indoors.”</refuse>
    </thing>
    <picture src="art/rooms/served.svg" if="outcome == 'lost'"/>

    <picture src="art/rooms/lodging.svg">
      <layer src="art/layers/hip-bath.svg" x="447" y="372" depth="2"/>
      <hotspot thing="moon_portrait" x="307" y="129" width="116" height="159"/>
      <hotspot thing="luggage" x="870" y="268" width="210" height="252"/>
      <hotspot thing="tea_things" x="250" y="379" width="140" height="161"/>
      <hotspot exit="out" x="22" y="150" width="120" height="400"/>
      <hotspot thing="hip_bath" x="470" y="440" width="340" height="130"/>
    </picture>
  </room>
</world>
