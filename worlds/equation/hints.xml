<?xml version="1.0" encoding="UTF-8"?>
<part>
  <goal id="hear" done="noted(charge)">Ask Dr Ashe what happened.</goal>
  <goal id="check" if="noted(charge)" done="noted(doubt)">
    Check his account against my window, and connect the two notes.
  </goal>
  <goal id="when" if="noted(doubt)" done="noted(fall)">Find just when the Director fell.</goal>
  <goal id="lamp" if="noted(doubt)" done="noted(burning)">Find whether the red lamp was alight at that moment.</goal>
  <goal id="floor" if="noted(doubt)" done="noted(murder)">
    Find when the floor went down, and whether it was an accident.
  </goal>
  <goal id="how" if="gate.seen or noted(wedged)" done="noted(wedged)">Find how he got through a locked gate.</goal>
  <goal id="stories" if="noted(doubt)" done="noted(truant) and noted(borrowed) and noted(guide)">
    Get the truth from Mr Baird, Dr Rao and Mrs Dunnock.
  </goal>
  <goal id="unseen" if="noted(burning) or signs(known_facts(ida)) > 0 or noted(blind)" done="noted(blind)">
    Account for the Director’s odd habits.
  </goal>
  <goal id="who_knew" if="noted(blind)" done="noted(ashe_knew)">
    Work out who else could have known that he was blind.
  </goal>
  <goal id="fetch" if="noted(wedged)" done="noted(folded)">Get the wedge out of the weight shaft.</goal>
  <goal id="origin" if="noted(folded)" done="noted(match)">Prove where the wedge came from.</goal>
  <goal id="the_tape" if="noted(doubt)" done="noted(swap)">Check tonight’s tape, and whose hand is on it.</goal>
  <goal id="swear" if="noted(swap)" done="noted(witness)">Win Cecily round. She will not swear to the change of hands while she trusts Dr Ashe.</goal>
  <goal id="why" if="noted(murder)" done="noted(motive)">Find why anyone should want him dead.</goal>
  <goal id="name" if="noted(murder)" done="outcome == 'won'">
    When the rest is done, sound the gong in the mess and prove it.
  </goal>

  <hint if="player == nils and not windlass.oiled">
    <item>The paper is under the weight, and the windlass lifts the weight.</item>
    <item>It must be done quietly. Use the oil can on the windlass.</item>
  </hint>
  <hint if="player == nils and spoon not in ratchet">
    <item>Examine the ratchet. Something is missing from it.</item>
    <item>Put the spoon in the ratchet.</item>
  </hint>
  <hint if="player == nils">
    <item>Wind the windlass, and take the paper.</item>
    <item>Listen at the grating, and then go out.</item>
  </hint>
  <hint if="objection > 0">
    <item>
      Each objection is met by a conclusion: a note that came of connecting two others. If it is missing, ask for more
      time.
    </item>
    <item>In order, he asks about the floor, the lamp, who knew, the tape, the reason, and the gate.</item>
    <item>The trap; the burning lamp; the compliment; the change of hands; the remeasuring; the matching tear.</item>
  </hint>
  <hint if="not knows(charge)"><item>Talk to Dr Ashe, and ask what happened.</item></hint>
  <hint if="not knows(doubt)">
    <item>Examine the window.</item>
    <item>
      Type CONNECT, or find Connect two notes under Actions. Choose the charge, and then the red glow. They can be chosen
      in the Notebook, too.
    </item>
  </hint>
  <hint if="not knows(stopped)">
    <item>The Director is in the dome, north of the hall.</item>
    <item>Examine him, and then his watch.</item>
  </hint>
  <hint if="not knows(fall)">
    <item>The watch kept star time. Something in the hall does too.</item>
    <item>Examine the star clock, and connect the watch with the two clocks.</item>
    <item>Six hours before 5.22 is 11.22 at night.</item>
  </hint>
  <hint if="not knows(oil_level)">
    <item>The red lamp is in the gallery, up from the hall. Oil is a kind of clock.</item>
    <item>Measure the red lamp with the scale.</item>
  </hint>
  <hint if="not knows(oil_rate)">
    <item>Who would know how fast the lamp burns?</item>
    <item>Nils is north of the kitchen. Ask whether he lit it.</item>
  </hint>
  <hint if="not knows(lamp_out)">
    <item>Connect the oil level with the rate of burning.</item>
    <item>Three quarter inches are three half hours after ten: half past eleven.</item>
  </hint>
  <hint if="not knows(burning)">
    <item>There are now two times in the notebook. Which came first?</item>
    <item>Connect lights out with the time of the fall.</item>
  </hint>
  <hint if="not knows(lowered)">
    <item>The recorder in the engine room writes down what the floor does. Where is its chart?</item>
    <item>Mr Baird goes to the wireless hut for part of every half hour. Follow him, or stay behind.</item>
    <item>Open his toolbox while he is out, and read the chart. Or tell him about the dancing.</item>
  </hint>
  <hint if="not knows(murder)"><item>Connect the chart with the time of the fall.</item></hint>
  <hint if="not knows(wedged)">
    <item>Examine the gate in the gallery, and its catch.</item>
    <item>Try the experiment: put a slip in the catch.</item>
  </hint>
  <hint if="not knows(blind)">
    <item>Why would a man walk past a warning lamp? Look about his study, and at the gallery rail.</item>
    <item>Examine the books, the post and the tacks, and connect any two.</item>
    <item>He could not see.</item>
  </hint>
  <hint if="not knows(ashe_knew)">
    <item>Something in the computing room changed two years ago.</item>
    <item>Read the ledger, and connect the query with his blindness.</item>
  </hint>
  <hint if="not knows(folded) and hatch_key in dunnock">
    <item>The shaft opens in the lamp room. Mrs Dunnock has the key, and a secret.</item>
    <item>Tell Mrs Dunnock about his blindness, and ask for the key.</item>
  </hint>
  <hint if="not knows(folded)">
    <item>Only one person fits through the hatch.</item>
    <item>Talk to Nils, and ask him to go into the shaft.</item>
  </hint>
  <hint if="not knows(taps)">
    <item>The tape is in the transit room, west of the yard. Dr Ashe leaves it for part of every half hour.</item>
    <item>Wait until he has gone, and take it.</item>
    <item>Carry it to the computing room, and measure it.</item>
  </hint>
  <hint if="not knows(match)">
    <item>The wedge has a torn end. So has something else.</item>
    <item>Connect the wedge with the torn end, or use the wedge on the tape.</item>
  </hint>
  <hint if="not knows(dead_hand)">
    <item>Whose equation is 4 late?</item>
    <item>Connect the taps with the ledger. It is the Director’s.</item>
  </hint>
  <hint if="not knows(cecily_hand)">
    <item>A blind man cannot time stars. Who is missing from the ledger?</item>
    <item>Take the tester from the computing room, and show it to Cecily.</item>
  </hint>
  <hint if="not knows(swap)"><item>Connect the dead hand with Cecily’s equation.</item></hint>
  <hint if="not knows(witness)">
    <item>Tell Cecily about the change of hands, and attend to the time that she gives.</item>
    <item>Then tell her the time of the fall, or show her the watch.</item>
  </hint>
  <hint if="not knows(resigning)">
    <item>The Director typed something last night, and he always kept a carbon.</item>
    <item>Search the basket in the study.</item>
    <item>Take the carbon to the hall, and use it on the looking-glass.</item>
  </hint>
  <hint if="not knows(varnish) and not plate.seen">
    <item>A plate is missing from the vault. Who left a bottle there?</item>
    <item>Show Dr Rao the bottle, or tell him about the cold stove.</item>
    <item>Look behind the atlas in the library.</item>
  </hint>
  <hint if="not knows(varnish)">
    <item>Put the plate in the comparator, in the vault.</item>
    <item>Pull the blink lever, and then turn the focus knob.</item>
  </hint>
  <hint if="not knows(motive)"><item>Connect the resignation with the varnish.</item></hint>
  <hint><item>The case is complete. Sound the gong in the mess.</item><item>Name Dr Ashe.</item></hint>
</part>
