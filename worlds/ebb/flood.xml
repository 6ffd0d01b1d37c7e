<?xml version="1.0" encoding="UTF-8"?>
<!-- The timed scene, and the second ending. -->
<world>
  <!--
    An off-stage thing that owns the scene's chart. Stepping outside with the Order void sends it `go`. A turn is one
    second, so the player has twelve turns for a job that takes seven. Failing costs nothing: the Sea goes back and the
    scene waits to start again, with whatever was done still done.
  -->
  <thing id="flood" name="flood">
    <scxml initial="waiting">
      <state id="waiting">
        <transition event="go" target="running"/>
      </state>

      <state id="running" initial="stirring">
        <transition event="turn" if="order in hole and windlass.wound" target="afloat"/>

        <state id="stirring" min="4s" max="4s">
          <onentry>
            <say>
              Behind you, one after another, the trunks come open. <strong>South, to the whale, and east to the
              ship!</strong>
            </say>
            <shake seconds="0.6"/>
          </onentry>
          <next target="rising"/>
        </state>
        <state id="rising" min="4s" max="4s">
          <onentry>
            <say><strong>The north has turned green, and there is a white line along the top of it.</strong></say>
            <shake seconds="0.8"/><sound src="sound/wave.wav" volume="0.6"/>
          </onentry>
          <next target="towering"/>
        </state>
        <state id="towering" min="3s" max="3s">
          <onentry>
            <say><strong>She is over the whale. You can see fish in her, looking eager.</strong></say>
            <shake seconds="1" strength="1.5"/><sound src="sound/wave.wav" volume="0.8"/>
          </onentry>
          <next target="breaking"/>
        </state>
        <state id="breaking" min="2s" max="2s">
          <onentry><say><strong>The light goes green. “Ready or not, dear!”</strong></say></onentry>
          <next target="waiting">
            <say>
              The wave stands over the <em>Patience</em>, takes one look, and with a tremendous effort does not fall. A
              cold hand picks you up by the lifebelt.

              “No, no. <if cond="order not in hole">She’d fill like a teacup.<else/>That anchor would pull her
              under.</if> We’ll call that a rehearsal. Step outside when you’ve got your breath.”
            </say>
            <fade colour="#23918f" seconds="1.5"/><sound src="sound/splash.wav"/>
            <move thing="player" to="lodging"/>
          </next>
        </state>
      </state>

      <state id="afloat">
        <onentry>
          <say>
            “Hold on to something!” cries the captain, and the Sea comes home.

            She takes the <em>Patience</em> up as you might a sleeping child. The whale goes under, and the kelp stands
            up and stretches; the bell on the bar starts ringing and cannot stop. Long, short, short, long. You pass Mr
            Pell, treading water in perfect time, with an expression of terrible joy.
          </say>
          <fade colour="#23918f" seconds="2"/><sound src="sound/wave.wav"/>
          <move thing="tom" to="high_water"/><move thing="edith" to="high_water"/><move thing="dot" to="high_water"/>
          <move thing="player" to="high_water"/>
        </onentry>
      </state>
    </scxml>
  </thing>

  <action id="moor">
    <grammar noun="rope">moor|dock|tie-up|make-fast [the] [ship|boat|patience|rope]</grammar>
  </action>

  <room id="high_water" name="High Water">
    <description>
      A minute to midnight, and the harbour is full of moon. The boats are getting to their feet. Every window in the
      town is lit, the lighthouse wheels, and ten thousand bottles are coming in on the tide. The quay is six feet away.
    </description>
    <ambience src="sound/surf.wav" volume="0.6"/>
    <refuse action="go swim jump">Six feet of water, and all of it pleased to see you. Throw the rope.</refuse>
    <instead action="talk ask tell">“The <em>rope</em>, Pilot,” say both the Marrams together.</instead>

    <message id="room.people">Mrs Marram stands at the very edge of the quay, and Dot beside her.</message>
    <message id="first.take"/>

    <thing id="rope" name="mooring rope" aka="line, coil">
      <first-sight>
        The mooring rope lies coiled at your feet. Captain Marram is not steady enough to throw it.
      </first-sight>
      <description>It has been ready for some time.</description>
      <instead action="throw give use tie moor">
        <remove thing="self"/><sound src="sound/home.wav"/><score points="5"/>
        <end outcome="won">
          It is a dreadful throw. Mrs Marram takes it out of the air one-handed and makes it fast.

          “You’re late,” she says.

          “Tide,” says Tom.

          She nods; it is a valid reason. She gets out the ledger, writes “Arrivals: one”, and lets it fall in the
          harbour, having other uses for her arms. Dot is lying on her stomach with a ruler. Up in Fore Street, somebody
          is scraping the paint off half a sign.

          You report that the Order was delivered by hand, and that the Sea has been pressing against it ever since.
          The Court dismisses you anyway. But Scruple needs a pilot, and you already have the cap.
        </end>
      </instead>
      <sprite src="art/things/rope.svg" x="374" y="464" depth="3"/>
    </thing>

    <scenery id="tide" name="tide" aka="sea, water, harbour, moon, waves, boats">
      She is going round the harbour touching everything, to see if it has been moved.
    </scenery>
    <scenery id="floating_bottles" name="bottles" aka="bottle" pronoun="they">
      All afloat, in sea water. She will have to open every one.
    </scenery>
    <scenery id="lit_town" name="town" aka="window, windows, houses, cards">
      Sea View, Bay View and Ocean Prospect are taking down their cards.
    </scenery>
    <scenery id="harbour_light" name="lighthouse" aka="light, beam">
      You can smell it from here. Ships will come for miles.
    </scenery>
    <scenery name="Patience" article="the" aka="ship, deck, ketch">
      She is dripping, and looks ten years younger.
    </scenery>
    <scenery id="home_quay" name="quay" aka="bollard">One place at the bollard has been kept free.</scenery>

    <picture src="art/rooms/high_water.svg">
      <layer src="art/layers/bow.svg" x="0" y="472" depth="2"/>
      <hotspot thing="lit_town" x="700" y="150" width="580" height="200"/>
      <hotspot thing="harbour_light" x="60" y="130" width="110" height="240"/>
      <hotspot thing="tide" x="330" y="420" width="420" height="120"/>
      <hotspot thing="home_quay" x="800" y="470" width="480" height="150"/>
      <hotspot thing="floating_bottles" x="560" y="520" width="230" height="100"/>
    </picture>
  </room>
</world>
