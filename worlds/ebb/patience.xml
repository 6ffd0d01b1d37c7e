<?xml version="1.0" encoding="UTF-8"?>
<!-- The Patience, and Tom Marram. Her hole and her anchor are met here at leisure, and dealt with in a hurry later. -->
<world>
  <!-- Loophole: a pilot is whoever is under the cap. -->
  <room id="alongside" name="Alongside the Patience" aka="ship">
    <description>
      A ketch stands bolt upright on the sand, with her anchor out and her paint fresh. Against her side is a heap of
      stone bottles as high as the rail. A rope ladder goes up. The whale is west.
    </description>
    <exit dir="up" to="deck" if="cap.worn">
      A beard appears over the rail. “Keep off! This vessel is on passage. Nobody comes aboard but the pilot, and I
      know a pilot when I see one. It’s the cap.” <if cond="cap.held">He adds, “On the <em>head</em>, generally.”</if>
    </exit>
    <arrive if="not deck.visited and not cap.worn">
      A bottle comes over the rail and lands on the heap, with a clink. Somebody up there is whistling.
    </arrive>
    <instead action="call greet talk say" if="not order_void">
      “Ahoy yourself!” says someone overhead. “If you’re the pilot, come up. If not, you’re drowning.”
    </instead>

    <thing id="patience" name="Patience" aka="ketch, ship, boat, hull, side, paint, rail, vessel" is="way">
      <var id="leads" value="'up'"/>
      <description>
        The <em>Patience</em>, of Scruple. Thirty years overdue, and ready to proceed at a moment’s notice.
      </description>
    </thing>
    <scenery name="beard" aka="captain, Tom, man, somebody">
      It is up on deck, and seems to have a man behind it.
    </scenery>
    <thing id="rope_ladder" name="rope ladder" aka="rungs" is="way">
      <var id="leads" value="'up'"/>
      <description>The rungs are like new.</description>
    </thing>
    <thing id="heap" name="heap of stone bottles"
           aka="pile, first, oldest, bottle, message, messages, letter, letters" is="scenery">
      <description>
        Ginger beer bottles, each corked, with a message in it. One a day for thirty years, posted over the side for the
        tide to deliver. The oldest must be right at the bottom, against the hull.
      </description>
      <instead action="take search read open dig">
        The oldest are under four tons of the rest, and could only be got at from the other side. You try one from the
        top.
        <vary order="cycle">
          <item>“Day 10,956. Wind light. No change. T.”</item>
          <item>“Day 10,902. Saw a beetle. T.”</item>
          <item>“Day 10,871. Wind light. Beetle not seen. T.”</item>
        </vary>
        It is not the sort of thing to melt a harbourmaster. You put it back.
      </instead>
    </thing>
    <thing id="anchor" name="anchor" aka="chain, cable" is="scenery">
      <description>
        <if cond="windlass.wound">It is up, and dripping sand.<else/>Well dug in. Its chain runs up to the deck.</if>
      </description>
      <refuse action="take pull push">It weighs five hundredweight. That is what the windlass on deck is for.</refuse>
    </thing>

    <picture src="art/rooms/alongside.svg">
      <layer src="art/layers/alongside-night.svg" x="0" y="0" if="order_void"/>
      <layer src="art/layers/anchor.svg" x="148" y="339" if="not windlass.wound"/>
      <hotspot thing="patience" x="320" y="300" width="740" height="170"/>
      <hotspot thing="anchor" x="160" y="500" width="140" height="120" if="not windlass.wound"/>
      <hotspot thing="rope_ladder" x="548" y="450" width="56" height="90"/>
      <hotspot thing="heap" x="690" y="400" width="480" height="190"/>
      <hotspot exit="up" x="545" y="340" width="62" height="110"/>
      <hotspot exit="west" x="0" y="330" width="150" height="170"/>
    </picture>
  </room>

  <action id="weigh">
    <grammar>weigh|raise|hoist|lift|wind|haul [up|in] [the] anchor</grammar>
    <refuse if="here != deck">That is done from the deck of a ship.</refuse>
    <becomes action="turn" noun="windlass"/>
  </action>

  <room id="deck" name="Deck of the Patience">
    <description>
      Scrubbed daily. There is a windlass in the bows, a deckchair, and washing in the rigging. A hatch leads down to
      the hold; the ladder is on the west side.
    </description>
    <exit dir="down" to="hold"/>
    <exit dir="west" to="alongside"/>

    <arrive if="order_void and order not in hole and not windlass.wound">
      “Tide’s making, Pilot!” He has shed thirty years. “Hole and anchor, hole and anchor!”
    </arrive>

    <thing id="tom" name="Captain Marram" aka="Tom, Thomas, man, skipper, master, beard, husband, sailor, hands"
           article="" pronoun="he" is="person">
      <first-sight>Captain Tom Marram stands with his feet apart, swaying from memory.</first-sight>
      <description>
        Mostly beard. He has lived for thirty years on biscuit and ginger beer, and fizzes slightly when he moves.
      </description>

      <choice label="Why not walk home? It’s four miles." if="not order_void">
        “Leave my ship? On <em>passage?</em>” He looks at your cap with new doubt. “It’s only a matter of waiting for
        the tide. It’s been a long ebb, I grant you.”
      </choice>
      <choice label="Your wife thinks you drowned." if="'at_desk' in edith.state">
        “She can’t do. I’ve written every day.” He looks over the side, at the heap, and you watch him decide not to
        understand it. “Perhaps you’d take one by hand. The first; I said it best in the first. It’ll be at the bottom.
        You might reach it from the hold, through the hole.”
      </choice>
      <choice label="She has read your letter." if="'at_desk' not in edith.state and here == deck">
        “Did she say anything about the curtains?” You say that she took the stairs three at a time. He has to go and
        coil something.
      </choice>
      <choice label="Is the ship ready for sea?" if="here == deck">
        “In all respects. Bar the hole, which wants a good thick wad of something waterproof. And I’ve lost the handle
        of the windlass. Square socket. You don’t see them about.”
      </choice>
      <choice label="Carry on, Captain." ends="true">“Aye aye, Pilot.”</choice>

      <topic words="Edith, wife, Edie, curtains">
        “She wanted the green. I said it’d be like living underwater.” He shakes his head. “I’d give a good deal.”
      </topic>
      <topic words="bottles, letter, message, heap, ginger beer">
        “The first is the one. After that I rather ran out of news.”
      </topic>
      <topic words="hold, dark, hole, leak, lamp, matches, match, flame">
        “Black as your hat down there, and I’ve burnt my last match. There’s a pool in the kelp that shines at night.”
      </topic>
      <topic words="windlass, anchor, handle">
        “Any iron bar with a square end would turn it. But not till there’s water coming.”
      </topic>
      <topic words="the Sea, tide, wave, coming" if="order_void">
        “I can <em>see</em> that, Pilot! Hole and anchor!”
      </topic>
      <topic words="the Sea, tide, Order, notice">
        “She just put me down and went. I thought it was something I’d said.”
      </topic>
      <topic words="lighthouse, light, character, Wick">
        “I’d know it if I saw it. Starts long and ends long, like a sermon.”
      </topic>
      <topic>“I’ve been a bit out of touch.”</topic>

      <instead with="lifebelt" fails="true">“So that’s where it went. I threw it at a seal.”</instead>
      <instead with="bottle" fails="true">
        “That’s the one. Don’t read it, Pilot. Just see that it gets there properly.”
      </instead>
      <instead with="handle"><becomes action="turn" noun="windlass"/></instead>

      <scxml>
        <parallel id="life">
          <state id="habit" src="charts/habit.scxml"><param name="every" expr="3"/></state>
          <state id="voyage" initial="becalmed">
            <state id="becalmed">
              <transition event="light" target="in_sight_of_home"/>
              <transition event="fidget">
                <say><vary order="cycle">
                  <item>The captain heaves the lead. It lands with a thud. “No change,” he says.</item>
                  <item>The captain wets a finger, holds it up, and alters course by nothing.</item>
                  <item>The captain finishes a ginger beer, and begins composing.</item>
                </vary></say>
              </transition>
            </state>
            <state id="in_sight_of_home">
              <transition event="fidget" if="not order_void">
                <say>The captain counts the flashes again, and combs his beard.</say>
              </transition>
            </state>
          </state>
        </parallel>
      </scxml>
      <sprite src="art/things/tom.svg" x="814" y="257" room="deck"/>
      <sprite src="art/things/tom-glad.svg" x="171" y="321" room="high_water"/>
    </thing>

    <thing id="windlass" name="windlass" aka="winch, socket, anchor, chain, capstan, bows" is="scenery">
      <var id="wound" value="false"/>
      <description>
        <if cond="self.wound">The anchor is up.<else/>It winds up the anchor. It has a square socket, and no
        handle.</if>
      </description>
      <refuse action="turn use pull push" if="self.wound">The anchor is up already.</refuse>
      <refuse action="turn use pull push" if="not order_void">
        Your pump handle would fit. “Belay that!” says the captain. “Not till there’s water coming. We might drift.”
      </refuse>
      <instead action="turn use pull push">
        You ram the pump handle into the socket, and you and the captain go round like a pair of mice. The anchor comes
        up out of the sand with a noise like a cork.
        <say if="order not in hole">“Now the hole!” he roars. “Below!”</say>
        <set var="self.wound" to="true"/><sound src="sound/ratchet.wav"/><score points="5"/>
      </instead>
      <instead with="handle"><becomes action="turn" noun="self"/></instead>
    </thing>
    <scenery id="washing" name="washing" aka="combinations, rigging, sock, underwear">
      One pair of combinations. It has been excellent drying weather.
    </scenery>
    <thing id="deckchair" name="deckchair" aka="chair" is="scenery">
      <description>It faces Scruple.</description>
      <refuse action="enter">Pilots stand.</refuse>
    </thing>
    <scenery name="Patience" article="the" aka="ship, boat, ketch, deck, rope, mast, lead, heap, bottles">
      Everything is coiled, stowed or polished. The captain keeps his back to the side where the bottles are.
    </scenery>
    <scenery name="crate" aka="ginger beer">This week’s ginger beer, and so this week’s stationery.</scenery>
    <thing id="deck_hatch" name="hatch" is="way">
      <var id="leads" value="'down'"/>
      <description>It goes down into the dark.</description>
    </thing>
    <thing id="deck_ladder" name="ladder" aka="side, rail" is="way">
      <var id="leads" value="'west'"/>
      <description>It goes over the west side, to the sand.</description>
    </thing>

    <picture src="art/rooms/deck.svg">
      <layer src="art/layers/deck-night.svg" x="0" y="0" if="order_void"/>
      <layer src="art/layers/green-line.svg" x="894" y="209" if="'running' in flood.state"/>
      <hotspot thing="windlass" x="540" y="372" width="242" height="90"/>
      <hotspot thing="washing" x="39" y="274" width="357" height="116"/>
      <hotspot thing="deckchair" x="1026" y="426" width="158" height="168"/>
      <hotspot exit="down" x="490" y="520" width="300" height="95"/>
      <hotspot exit="west" x="20" y="400" width="150" height="130"/>
    </picture>
  </room>

  <room id="hold" name="Hold" dark="bucket.holds != 'salt'">
    <description>
      By bucket-light everything is green: timbers, a hammock, a tally, the last few crates. Low in the side is a hole
      <if cond="order in hole">with forty pages of law in it<else/>the size of a large legal document</if>. A ladder
      goes up.
    </description>
    <message id="contents.in" if="order in hole"/>
    <message id="room.dark">
      It is pitch dark, and smells of ginger. You need something that shines. The ladder goes up.
    </message>

    <message id="enter.cannot">There is no time to lie about in the cargo.</message>

    <thing id="bottle" name="first bottle" aka="message, letter, stone bottle, oldest, wax, cork, one">
      <first-sight>The very bottom of the heap shows through the hole, and there is the first bottle.</first-sight>
      <description>
        Sealed with wax, numbered 1, and addressed to Mrs E. Marram, By Sea.
        <if cond="bottle in bucket">It is afloat at last.<else/>It has never so much as got wet.</if>
      </description>
      <refuse action="open break search">It is not addressed to you.</refuse>
      <after action="take" if="here == hold" once="true" report="false">
        You ease it out. Ten thousand bottles settle by one place, with a sound like polite applause.
        <sound src="sound/chime.wav"/><score points="5"/>
      </after>
      <instead action="use" with="bucket"><becomes action="put_in" noun="self" second="bucket"/></instead>
      <after action="put_in" report="false">
        The bottle goes under, comes up, and bobs. After thirty years, it is in the post.
      </after>
      <refuse with="pool">It would float, but it would never get anywhere. You need a sea that you can carry.</refuse>
      <sprite src="art/things/bottle.svg" x="732" y="423"/>
    </thing>

    <thing id="hole" name="hole" aka="leak, gap, side, hull, plank, heap" is="scenery container">
      <description>
        <if cond="order in hole">Watertight, like all the Court’s work.
        <else/>A sprung plank. It has not mattered so far. A thick wad of something waterproof would stop it.</if>
      </description>
      <refuse with="order" if="order in hole">It is in as far as it will go.</refuse>
      <refuse with="order" if="not order_void">
        It would fit beautifully. But while the case stands, it is a live document.
      </refuse>
      <instead with="order">
        You roll up <em>Marram v. The Sea</em> and drive it home with your heel. It was drafted to keep out the sea, and
        there is not a loophole in it.
        <say if="not windlass.wound">“Anchor!” bawls the captain, overhead.</say>
        <move thing="order" to="self"/><sound src="sound/stamp.wav"/><score points="5"/>
      </instead>
      <instead action="search" if="bottle.location == hold"><becomes action="take" noun="bottle"/></instead>
      <instead action="plug mend close fill" if="not second">
        <becomes action="use" noun="order" second="self"/>
      </instead>
      <instead action="put_in use" as="second" fails="true">
        That would not stop it. It wants something thick and waxed.
      </instead>
      <message id="plug.cannot">That would not stop it. It wants something thick and waxed.</message>
    </thing>
    <scenery id="timbers" name="timbers" aka="timber, beams, net, barrels" pronoun="they">
      Sound, and extremely well aired.
    </scenery>
    <scenery id="hammock" name="hammock" aka="string">He has rigged a string to swing it with.</scenery>
    <scenery id="tally" name="tally" aka="marks, chalk, note">
      It stops at a hundred, with the note “Any day now”.
    </scenery>
    <scenery id="crates" name="crates" aka="crate, ginger beer, biscuit, cargo" pronoun="they">
      Of eleven thousand ginger beers, forty-three remain.
    </scenery>
    <thing id="hold_ladder" name="ladder" is="way">
      <var id="leads" value="'up'"/>
      <description>It goes up to the deck.</description>
    </thing>

    <picture src="art/rooms/hold.svg">
      <layer src="art/layers/hole-stopped.svg" x="704" y="418" if="order in hole"/>
      <hotspot thing="timbers" x="560" y="40" width="420" height="130"/>
      <hotspot thing="crates" x="960" y="240" width="320" height="340"/>
      <hotspot thing="hammock" x="299" y="189" width="462" height="191"/>
      <hotspot thing="tally" x="790" y="190" width="160" height="120"/>
      <hotspot thing="hole" x="690" y="410" width="138" height="74"/>
      <hotspot exit="up" x="125" y="20" width="140" height="550"/>
    </picture>
  </room>
</world>
