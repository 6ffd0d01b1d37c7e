<?xml version="1.0" encoding="UTF-8"?>
<!-- What holds all over the house: Ida's own verbs, and her refusals. -->
<part>
  <!-- Everyone's round takes half an hour. -->
  <define id="round_minute" expr="minute % 30"/>

  <action id="measure">
    <grammar>measure|gauge|dip|reduce {noun}</grammar>
    <grammar>measure|gauge|dip|reduce {noun} with {second}</grammar>
    <grammar if="is_a(noun, 'person')">test {noun}</grammar>
    <grammar if="is_a(noun, 'person')">test {noun} with|on {second}</grammar>
    <perform>I could have given it to the hundredth of an inch, and been no wiser.</perform>
  </action>
  <action id="compare" needs="noun:seen second:seen">
    <grammar>compare|match|fit {noun} with|to|and|against {second}</grammar>
    <perform><do action="connect" text="noun.name + ' and ' + second.name"/></perform>
  </action>
  <action id="use">
    <grammar>dip {noun} in|into {second}</grammar>
    <grammar if="noun == carbon">read|examine|x|look-at {noun} in|with {second}</grammar>
  </action>
  <action id="accuse">
    <grammar>accuse|arrest|denounce {text}</grammar>
    <grammar>accuse</grammar>
    <perform>
      <if cond="here == mess">
        <call procedure="summon"/>
      <else/>
        That was a thing to be done once, before everybody. The gong in the mess would fetch them.
      </if>
    </perform>
  </action>

  <refuse action="drop throw put_on put_under"
          if="noun.held and second not in [comparator, catch, mirror, tape, wedge, ratchet, windlass, red_lamp, desk]">
    <if cond="player == nils">
      Things you put down in there, you don’t get back.
    <else/>
      I do not leave things lying about. It is how they come to be found by other people.
    </if>
  </refuse>
  <refuse action="put_in" if="second not in [comparator, catch, slot, red_lamp, ratchet, windlass]">
    It was better where I could keep a hand on it.
  </refuse>
  <instead action="measure" if="is_a(noun, 'person') and noun != player and tester.held">
    <becomes action="show" noun="tester" second="noun"/>
  </instead>
  <instead action="search" if="is_a(noun, 'scenery') and not is_a(noun, 'container') and not hides(noun)">
    <becomes action="examine" noun="noun"/>
  </instead>
  <instead action="give" if="is_a(second, 'person')"><becomes action="show" noun="noun" second="second"/></instead>
  <instead action="attack" if="is_a(noun, 'person')">There had been enough of that.</instead>
  <message id="sleep.cannot">Nobody slept that night. There were five more weeks of it to sleep in.</message>
  <message id="notes.added">
    <if cond="player == ida"><note>[Noted: <link command="notes">{facts}</link>.]</note></if>
  </message>
  <message id="ui.victory">Proved</message>
  <message id="about.done">
    <em>The Personal Equation</em> is a mystery with four endings, and no way to get stuck. Examine things to make
    notes. CONNECT two notes to draw a conclusion. ASK or TELL people about a note, or SHOW them a thing. When you can
    prove your case, sound the gong.
  </message>
  <message id="talk.topics">
    I could ask about
    <foreach item="subject" array="topics">
      <link commandexpr="'ask ' + noun.name + ' about ' + subject" with="noun">{subject}</link>{'.' if subject == topics[-1] else ','}
    </foreach>
  </message>
  <message id="talk.choose">Or I could say:</message>
  <offer action="wait_for" text="'half an hour'" label="Wait for something to happen"/>

  <region id="indoors"
          rooms="computing hall library mess kitchen lamproom engine wireless transit dome gallery study vault">
    <scenery name="walls" aka="wall, ceiling, door, doors, doorway" pronoun="they">
      Pitch pine, sent out from Leith in numbered pieces. The numbers still show.
    </scenery>
  </region>
</part>
