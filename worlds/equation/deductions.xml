<?xml version="1.0" encoding="UTF-8"?>
<!-- Putting two notes together. Where there is a sum to do, the player is asked for the answer. -->
<part>
  <var id="first_note" value="None"/>
  <define id="both" params="notes, one, other" expr="one in notes and other in notes"/>
  <define id="signs" params="notes"
          expr="len([sign for sign in [upside, unopened, counted, knots, burning] if sign in notes])"/>

  <action id="connect" needs="noun:known second:known">
    <grammar>connect|combine|deduce|think|reason|reckon</grammar>
    <grammar>connect|combine|link {text}</grammar>
    <grammar>connect|combine|compare [two|my] notes</grammar>
    <refuse if="player == nils">I am not the one with the notebook.</refuse>
    <refuse if="objection > 0">It was too late for working. They were waiting for an answer.</refuse>
    <refuse if="2 > len(known_facts())">It takes two notes to make a third, and I had not yet got two.</refuse>
    <refuse if="text and len(named_notes()) > 4">Two notes at a time. Anything can be got out of five.</refuse>
    <perform>
      <set var="first_note" to="None"/>
      <if cond="second">
        <call procedure="deduce" args="[noun, second]"/>
      <elseif cond="text and len(named_notes()) > 1"/>
        <call procedure="deduce" args="named_notes()"/>
      <elseif cond="text and named_notes()"/>
        <call procedure="produce" args="named_notes()[0]"/>
      <else/>
        I opened my notebook. Which note first?
        <call procedure="pick_note"/>
      </if>
    </perform>
  </action>
  <offer action="connect" label="Connect two notes" if="player == ida"/>
  <offer-notes action="connect" count="2" label="Connect" prompt="Choose two notes to connect them."
               if="player == ida and objection == 0"/>

  <procedure id="produce" params="note">
    <if cond="objection > 0">
      <call procedure="argue" args="note"/>
    <elseif cond="first_note == None"/>
      <set var="first_note" to="note"/>
      I kept a finger on {note}. And beside it?
      <call procedure="pick_note"/>
    <elseif cond="note == first_note"/>
      That was the one under my finger. A figure is not confirmed by reading it twice. Which other note?
      <call procedure="pick_note"/>
    <else/>
      <call procedure="deduce" args="[first_note, note]"/>
      <set var="first_note" to="None"/>
    </if>
  </procedure>

  <procedure id="conclude" params="note">
    <sound src="sound/pencil.ogg"/>
    <pose id="write"/>
    <learn fact="note"/>
  </procedure>

  <procedure id="deduce" params="notes">
    <if cond="both(notes, charge, glow) and not knows(doubt)">
      Never lit, said Dr Ashe; and I had seen it burning at eleven. When two figures disagree, one does not take the
      average. One goes and looks.
      <call procedure="conclude" args="doubt"/>

      <em>The house is open to you, east of here. Examine things, question people, and show them what you find. They
      keep to their rounds, so a room that is watched now will be empty later. GOALS says what is left to do, and HINT
      helps.</em>
    <elseif cond="both(notes, oil_rate, oil_level) and not knows(lamp_out)"/>
      <call procedure="reckon_oil"/>
    <elseif cond="both(notes, stopped, offset) and not knows(fall)"/>
      <call procedure="reckon_watch"/>
    <elseif cond="both(notes, lamp_out, fall) and not knows(burning)"/>
      He fell at 11.22, and the lamp burned on for eight minutes more. So he had walked up to a twenty-foot hole with a
      red light shining on it; and then someone had stood over him, thought of the boy, and turned down the wick.
      <call procedure="conclude" args="burning"/>
    <elseif cond="both(notes, lowered, fall) and not knows(murder)"/>
      Floor down, 11.20. Director down, 11.22. I looked for a way to make it a coincidence, as one ought, and then I
      wrote the word. It is a short one and I had never had occasion to spell it.
      <call procedure="conclude" args="murder"/>
    <elseif cond="signs(notes) > 1 and not knows(blind)"/>
      <call procedure="reckon_signs"/>
    <elseif cond="both(notes, blind, jump) and not knows(ashe_knew)"/>
      A man’s equation does not change. If it jumps, it is another man; and why should the Director need another man’s
      eyes? Dr Ashe would have got there before he reached the door.

      He had said, “Miss Marrable, you are a marvel.” I had lived on it for a week.
      <call procedure="conclude" args="ashe_knew"/>
    <elseif cond="both(notes, hands, taps) and not knows(dead_hand)"/>
      <call procedure="reckon_taps"/>
    <elseif cond="cecily_hand in notes and (dead_hand in notes or taps in notes) and not knows(swap)"/>
      <learn fact="dead_hand"/>
      Four late, and four late. The hand that I had been calling the Director’s was Cecily’s, and for half an hour it had been on
      Dr Ashe’s key. The tape proved exactly where somebody was.
      <call procedure="conclude" args="swap"/>
    <elseif cond="both(notes, resigning, varnish) and not knows(motive)"/>
      Every plate, by Miss Marrable. I take them in order, forty to the week. I should have reached number 412 about the
      middle of March, and Dr Ashe knew that I look at both sides.
      <call procedure="conclude" args="motive"/>
    <elseif cond="both(notes, folded, torn) and not tape.held"/>
      Two torn ends. To try one against the other, I should have to get hold of the tape.
    <elseif cond="both(notes, folded, torn) and not knows(match)"/>
      <call procedure="fit_wedge"/>
    <elseif cond="both(notes, lowered, borrowed) and not knows(murder)"/>
      The floor went down, and a man called out that it was up. That was wicked enough; to make it murder, I had only
      to set the chart against the time of the fall.
    <elseif cond="both(notes, taps, jump) and not knows(dead_hand)"/>
      Four late: I had met that figure before. It wanted the whole ledger beside it.
    <elseif cond="both(notes, spills, wedged)"/>
      A shred of white paper, and a man who folds it. But the house is full of paper. I needed the wedge itself.
    <elseif cond="both(notes, blessing, fall)"/>
      Dr Ashe had been blessed at 11.30 by a man who died at 11.22. It was Cecily who ought to be told the time.
    <elseif cond="both(notes, reading, cold_stove)"/>
      Dr Rao, in perfect comfort, beside that stove? I should have liked to hear him say so again.
    <elseif cond="both(notes, on_duty, dancing) or both(notes, on_duty, lowered)"/>
      They could not both be true. It was a thing to put to Mr Baird.
    <elseif cond="both(notes, untouched, blind) or both(notes, untouched, knots)"/>
      Mrs Dunnock had told me a lie, and not a practised one. I could put it to her.
    <elseif cond="both(notes, abed, swap) or both(notes, abed, overheard)"/>
      Cecily had not been in bed. She might say so, if I told her what I knew.
    <elseif cond="both(notes, folded, spills)"/>
      It was folded as he folds them. But anyone may pick a spill out of an ashtray. I needed to know when that strip
      was torn off.
    <elseif cond="both(notes, dead_hand, blind) or both(notes, dead_hand, fall)"/>
      Whoever had the Director’s equation, it was not the Director. There was one person in the house whom I had never
      put to the tester.
    <elseif cond="both(notes, alibi, taps) or both(notes, alibi, dead_hand)"/>
      The tape proved that somebody was at the key. The question was whose hand it was in the middle.
    <elseif cond="stopped in notes and not knows(fall)"/>
      The watch kept star time. Until I had turned that into house time, it would not go with anything.
    <elseif cond="(oil_level in notes or glow in notes or doubt in notes) and knows(doubt) and not knows(lamp_out)"/>
      I wanted to know just when the lamp went out. For that I needed how much oil was gone, and how fast it goes.
    <elseif cond="both(notes, lowered, wedged)"/>
      The floor lowered and the gate got at: it looked very ill. But I could not call it a trap until I set the chart
      against the time that he fell.
    <else/>
      <vary order="cycle">
        <item>I set them side by side, and nothing new came of it.</item>
        <item>Both were true. That was all that they had in common.</item>
        <item>I could draw a line between them, but only with a ruler.</item>
      </vary>
    </if>
  </procedure>

  <procedure id="reckon_oil">
    <question id="oil_sum">
      Full at ten; a quarter of an inch each half hour; three quarters gone. When did the lamp go out?
      <choice label="A quarter to eleven">
        No. I had seen it myself at eleven. I should have to set the two notes out again.
      </choice>
      <choice label="Eleven">That would have burnt only two quarters. I rubbed it out, to try again.</choice>
      <choice label="Half past eleven"><call procedure="oil_solved"/></choice>
      <choice label="Midnight">That would have taken a full inch. I rubbed it out, to try again.</choice>
      <answer words="11.30, 11:30, 23:30, eleven thirty"><call procedure="oil_solved"/></answer>
    </question>
  </procedure>
  <procedure id="oil_solved">
    Three half hours. And it had not run dry, or blown out in its glass. Somebody had put it out.
    <call procedure="conclude" args="lamp_out"/>
  </procedure>

  <procedure id="reckon_watch">
    <question id="watch_sum">
      The watch said 5.22, by the stars. What had the house clock said at that moment?
      <choice label="10.22 at night">
        That made seven hours between the clocks. I was tired. I should have to connect them again.
      </choice>
      <choice label="11.22 at night"><call procedure="watch_solved"/></choice>
      <choice label="12.22 at night">
        He had been found by then. I should have to connect them again, and count on my fingers.
      </choice>
      <choice label="5.22 in the afternoon">
        At seven he had eaten two helpings of mutton. The watch did not keep house time.
      </choice>
      <answer words="11.22, 11:22, 23:22, 23.22, 11:22pm"><call procedure="watch_solved"/></answer>
    </question>
  </procedure>
  <procedure id="watch_solved">
    Six hours back from 5.22. It was the only observation of his that I ever reduced without a correction.
    <call procedure="conclude" args="fall"/>
  </procedure>

  <procedure id="reckon_signs">
    <question id="signs_sum">
      Either by itself was an oddity. What one thing about the Director would account for both?
      <choice label="He drank">One glass of Madeira, on the King’s birthday. It would not do.</choice>
      <choice label="His mind was going">
        On Sunday he had corrected my seventh decimal, from memory, while I read it out. While I read it out. No, it was
        not his mind.
      </choice>
      <choice label="He could not see"><call procedure="signs_solved"/></choice>
      <choice label="He walked in his sleep">Not for two years together, and in his boots.</choice>
      <answer words="blind, blindness, he was blind, he is blind"><call procedure="signs_solved"/></answer>
    </question>
  </procedure>
  <procedure id="signs_solved">
    He had me read everything aloud. He had stopped carving. For two years he had looked a little to the left of me, and
    I had thought it was because I was not worth looking at.
    <call procedure="conclude" args="blind"/>
  </procedure>

  <procedure id="reckon_taps">
    <question id="taps_sum">
      <close-up src="art/close-ups/tape.svg"/>
      The middle of the tape ran 4 late. By the ledger, whose equation was that?
      <choice label="Dr Ashe's">He is 2 early, drunk or sober. That was the beginning of the tape, and the end.</choice>
      <choice label="Dr Rao's">Dr Rao is 1 early, from a wish to get indoors. It was not he.</choice>
      <choice label="Mr Baird's">Mr Baird is 7 late. He waits to be sure.</choice>
      <choice label="The Director's">
        It was. I checked it three times, and then I went and stood nearer the middle of the room. The Director had
        timed four stars that night, across the yard, and was found dead in the dome with dry boots.
        <call procedure="conclude" args="dead_hand"/>
      </choice>
    </question>
  </procedure>

  <procedure id="fit_wedge">
    <close-up src="art/close-ups/wedge.svg"/>
    I opened the wedge flat and slid it up to the tear in the tape. Every tooth went home. The pen line ran across the
    join, and on the wedge was one last tap, two tenths early.

    I had known for some time. It is different when it comes out exactly.
    <learn fact="torn"/>
    <call procedure="conclude" args="match"/>
  </procedure>
</part>
