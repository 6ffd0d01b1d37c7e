<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="give" core="true" needs="noun:held">
    <likely noun="0 if is_a(noun, 'person') else 3 if noun.location == actor and not noun.worn else 2 if noun in actor else 1"
            second="is_a(second, 'person') or second == player"/>
    <means second="nearby(actor, 'person')[0]" if="not second and len(nearby(actor, 'person')) == 1"/>
    <offer if="noun.location == actor" second="nearby(actor, 'person')"/>
    <refuse id="take.part" early="true" if="whole_of(noun)"/>
    <refuse id="give.already" early="true" if="second and noun.location == second"/>
    <refuse id="give.nobody" if="not second"/>
    <refuse id="give.cannot" if="not (is_a(second, 'person') or second == player)"/>
    <becomes action="give" noun="noun.location" second="second" if="is_a(noun, 'liquid')"/>
    <refuse id="give.declined" if="actor == player and not second.obeys"/>
    <refuse id="give.full" if="second.full"/>
    <first action="take_off" noun="noun" if="noun.worn"/>
    <perform>
      <move thing="noun" to="second"/>
      <report id="give.done"/>
    </perform>
  </action>

  <action id="show" core="true" needs="noun:held second:seen">
    <means action="examine" second="None" if="second == actor"/>
    <likely noun="0 if is_a(noun, 'person') else 1 + (noun in actor)" second="is_a(second, 'person') or second == player"/>
    <means second="nearby(actor, 'person')[0]" if="not second and len(nearby(actor, 'person')) == 1"/>
    <refuse id="show.cannot" if="not (is_a(second, 'person') or second == player)"/>
    <perform>
      <if cond="actor == player and has_topic_about(second, noun)"><primitive name="topic-shown"/>
      <else/><report id="show.done" for="player"/></if>
      <report id="show.seen" for="others"/>
    </perform>
  </action>

  <action id="ask" core="true" needs="noun:heard">
    <likely noun="is_a(noun, 'person')"/>
    <means actor="player" noun="actor" if="not noun and is_order()"/>
    <means noun="addressee()" if="not noun"/>
    <refuse id="ask.whom" if="not noun"/>
    <refuse id="ask.cannot" if="not is_a(noun, 'person') or noun == actor"/>
    <perform>
      <if cond="actor == player"><primitive name="topic"/>
      <else/><report id="ask.seen"/></if>
    </perform>
  </action>

  <action id="ask_for" core="true" needs="noun:heard second:seen">
    <likely noun="is_a(noun, 'person')" second="1 + (second in noun)"/>
    <means noun="carrier(second)" if="not noun and second and carrier(second) != actor"/>
    <means noun="addressee()" if="not noun"/>
    <refuse id="ask_for.what" if="not noun or not (second or text)"/>
    <becomes action="give" actor="noun" noun="second" second="actor" if="second and second in noun and noun.obeys"/>
    <becomes action="ask" noun="noun" text="text or second.name"/>
  </action>

  <action id="tell" core="true" needs="noun:heard">
    <likely noun="is_a(noun, 'person') or noun == player"/>
    <means action="ask" actor="player" noun="actor" if="noun == player and is_order()"/>
    <refuse id="tell.cannot" if="not is_a(noun, 'person') or noun == actor"/>
    <perform>
      <if cond="actor == player"><primitive name="topic"/>
      <else/><report id="tell.seen"/></if>
    </perform>
  </action>

  <action id="talk" core="true" suggest="true" needs="noun:heard">
    <likely noun="is_a(noun, 'person')"/>
    <means noun="addressee()" if="not noun"/>
    <means actor="player" noun="actor" if="noun == player and is_order()"/>
    <offer if="is_a(noun, 'person')"/>
    <refuse id="talk.cannot" if="not is_a(noun, 'person') or noun == actor"/>
    <perform>
      <if cond="actor == player"><primitive name="talk"/>
      <else/><report id="talk.seen"/></if>
    </perform>
  </action>

  <action id="greet" worded="true" core="true" needs="noun:heard">
    <likely noun="is_a(noun, 'person')"/>
    <means action="talk" actor="player" noun="actor" if="is_order() and not noun"/>
    <means action="talk" if="noun or addressee()"/>
    <becomes action="say" text="'«hello»'"/>
  </action>

  <action id="topics" meta="true" needs="noun:heard">
    <means noun="addressee()" if="not noun"/>
    <refuse id="topics.nobody" if="not is_a(noun, 'person')"/>
    <perform><primitive name="topics"/></perform>
  </action>

  <action id="say" core="true" needs="noun:heard">
    <means action="answer" noun="None" if="actor == player and is_answer(text)"/>
    <becomes action="tell" noun="noun or addressee()" text="text" if="actor == player and has_topic(noun or addressee())"/>
    <perform>
      <report id="say.done" for="player"/>
      <report id="say.seen" for="others"/>
    </perform>
  </action>

  <action id="answer" core="true">
    <refuse id="answer.unasked" if="not is_asking()"/>
    <refuse id="answer.unknown" if="not is_answer(text)"/>
    <perform><primitive name="answer"/></perform>
  </action>

  <action id="choose" core="true">
    <means action="answer" actor="player" text="number"/>
  </action>

  <action id="yes" worded="true" core="true">
    <means action="answer" actor="player" text="'«yes»'" if="is_answer('«yes»')"/>
    <refuse id="yes.unasked"/>
  </action>

  <action id="no" worded="true" core="true">
    <means action="answer" actor="player" text="'«no»'" if="is_answer('«no»')"/>
    <refuse id="no.unasked"/>
  </action>

  <action id="thank" needs="noun:heard">
    <perform><report id="thank.done"/></perform>
  </action>

  <action id="farewell" needs="noun:heard">
    <perform><report id="farewell.done"/></perform>
  </action>
</library>
