<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="transit" name="The Transit Room">
    <include src="../pictures/transit.xml"/>
    <ambience src="../sound/wind.ogg" volume="0.25"/>
    <description>
      A slit of stars ran over the roof from north to south, and the transit circle pointed up through it. The observer
      lies on the couch with the tapping key in his hand, and the chronograph writes down his taps. There was an ashtray
      within reach. The yard was east.
    </description>
    <scenery id="transit_lantern" name="lantern" aka="lamp">
      Turned low, and stood behind the observer. An eye takes twenty minutes to get over a lamp.
    </scenery>
    <scenery id="transit_clock" name="clock">
      It is told the time by the star clock in the hall, down a wire, and repeats it.
    </scenery>
    <scenery id="star_list" name="star list">
      Tonight’s stars, each with a tick. Four of the ticks, in the middle, leaned the other way.
    </scenery>
    <scenery id="circle" name="transit circle" aka="telescope, piers, wire, instrument, thread">
      A telescope that can only nod. One waits for a star to cross the wire, which is a thread from a Hampshire spider,
      and taps.
    </scenery>
    <scenery id="slit" name="slit" aka="stars, roof, sky">A yard of sky, going by at the usual rate.</scenery>
    <thing id="couch" name="couch" aka="headrest, leather, wool, hinge, wisp" is="scenery">
      <description>
        Buttoned leather. The headrest had been let down for somebody short and put back one notch wrong. There was a
        wisp of green wool in the hinge.
      </description>
    </thing>
    <thing id="tapping_key" name="tapping key" aka="flex" is="scenery">
      <description>Brass, on a flex. It does not know who is holding it, or so people think.</description>
      <instead action="push touch use">
        <sound src="../sound/tap.ogg"/>
        The chronograph twitched. I had observed nothing, with perfect accuracy.
      </instead>
    </thing>
    <scenery id="chronograph" name="chronograph" aka="pens, pen, reel, clockwork">
      Clockwork, two pens and a reel of paper tape. One pen ticks when the star is due, and the other when the observer
      says so.
    </scenery>
    <thing id="ashtray" name="ashtray" aka="spills, spill" is="scenery">
      <description>
        Full of burnt spills. Dr Ashe tears off whatever end of tape is nearest and folds it like a concertina, without
        knowing that he does it.
      </description>
      <after action="examine"><learn fact="spills"/></after>
    </thing>
    <thing id="tape" name="chronograph tape" aka="coil, tonight's tape, tear, taps">
      <include src="../sprites/tape.xml"/>
      <first-sight>Tonight’s tape hung from the chronograph in a coil.</first-sight>
      <description>
        “L. Ashe, 10 to 12”, and a tap for every star. It was in two lengths: about a foot had been torn away at 11.05.
        <if cond="not knows(taps)">To read the taps I should have to measure it, at my own desk.</if>
      </description>
      <refuse action="take measure" if="ashe in transit and self.location == transit">
        His hand came down on it, quite gently.
        <line who="ashe" mood="warm">
          Not tonight. I’ll reduce it myself. You’ve had a shock, and I won’t have you worked.
        </line>
        In six years he had never offered before. But he would be going up to the study by and by, and I could wait.
      </refuse>
      <offer action="measure"/>
      <after action="examine"><learn fact="torn"/></after>
      <after action="take" once="true"><do action="examine" noun="self"/></after>
      <instead action="measure"><call procedure="measure_tape"/></instead>
      <instead action="use put_on" with="scale"><becomes action="measure" noun="self"/></instead>
    </thing>
  </room>
  <procedure id="measure_tape">
    <if cond="here != computing">
      Not in that light. A tenth of a second is a hair’s breadth, and I needed my desk.
    <else/>
      <pose id="write"/>
      <close-up src="../art/close-ups/tape.svg"/>
      I pinned it out under the lamp and went along it with the scale. From ten until 11.05, where a piece was torn
      away, every tap was 2 tenths early. From 11.45, 2 early again.

      Between 11.10 and 11.40 there were four stars, and every one was 4 tenths late.
      <learn fact="taps"/>
      <learn fact="torn"/>
    </if>
  </procedure>
</part>
