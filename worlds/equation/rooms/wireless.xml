<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="wireless" name="The Wireless Hut">
    <include src="../pictures/wireless.xml"/>
    <music src="../music/band.ogg" volume="0.5" if="receiver.on"/>
    <description>
      The receiver took up one side, with its accumulators and a Morse key. It is provided for the time signal. In the
      corner stood a broom, wearing an apron. The yard was west.
    </description>
    <each-turn if="baird in self and not knows(dancing) and not knows(truant)">
      <set var="receiver.on" to="true"/>
      <pose who="baird" id="dance" seconds="3"/>
      Mr Baird had not noticed me. He found a dance band on the dial, bowed to the broom, and took it twice round the
      hut with his eyes shut. He was really very good.
      <learn fact="dancing"/>
    </each-turn>
    <thing id="receiver" name="receiver" aka="wireless, radio, set, dial, valves, horn, thumbmarks"
           is="scenery switchable">
      <description>
        Five valves and a horn. The time signal is at one end of the dial. All the thumbmarks were at the other.
      </description>
      <instead action="turn use" if="not second and not self.on"><becomes action="switch_on" noun="self"/></instead>
      <after action="switch_on">
        The valves warmed, and from some country where it was still evening came a foxtrot.
      </after>
    </thing>
    <scenery id="wireless_chair" name="chair" aka="bench, table">
      It had been pushed well out of the way, leaving the middle of the floor clear.
    </scenery>
    <scenery id="wireless_lamp" name="lampshade" aka="shade, hanging lamp">
      It had a dent in the rim, at about the height of a raised arm.
    </scenery>
    <scenery id="morse_card" name="Morse card">
      The alphabet, in dots and dashes. Beside the letter D somebody had pencilled a small heart, and then tried to make
      it into a valve.
    </scenery>
    <scenery id="wireless_window" name="window">
      From here one could not see the house at all, nor be seen from it.
    </scenery>
    <scenery id="headphones" name="headphones" pronoun="they">
      For the time signal. One cannot turn round in them.
    </scenery>
    <scenery id="morse_key" name="Morse key">
      The sending half has been dead since the gale. We can be told things, but not answer.
    </scenery>
    <scenery id="accumulators" name="accumulators" aka="batteries" pronoun="they">
      A month’s charge, for two minutes’ listening a day. They were nearly flat.
    </scenery>
    <thing id="broom" name="broom" aka="apron" is="scenery">
      <description>The apron was one of Mrs Dunnock’s. It had been tied with great respect.</description>
      <instead action="dance">It was spoken for.</instead>
    </thing>
    <thing id="programme" name="wireless programme" aka="magazine, radio times, thumbprint, thumb, chalk">
      <include src="../sprites/programme.xml"/>
      <description>
        Last night, 10.30 to midnight: dance music from the Savoy. It had been ringed in engineer’s chalk, and signed
        with a thumb in cylinder oil.
      </description>
      <after action="examine"><learn fact="dancing"/></after>
      <after action="take" once="true" if="not knows(dancing)"><do action="examine" noun="self"/></after>
    </thing>
  </room>
</part>
