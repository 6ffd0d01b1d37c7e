<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="give.already">{The(second)} already {verb(second, 'have')} {noun}.</message>
  <message id="give.nobody">There {tense('is', 'was')} nobody to give {noun} to.</message>
  <message id="give.cannot">{Second("can't")} accept gifts.</message>
  <message id="give.declined">{Second("don't")} want {noun}. <if cond="actor == player and second == player">Try typing <link>take {noun}</link>.</if></message>
  <message id="give.full">{Second("can't")} carry any more.</message>
  <message id="give.done">{Actor('give')} {noun} to {second}.</message>
  <message id="show.cannot">There {tense('is', 'was')} nobody there to look.</message>
  <message id="show.done">{Second('glance')} at {noun}, and {verb(second, 'show')} no great interest.</message>
  <message id="show.seen">{Actor('show')} {noun} to {second}.</message>
  <message id="ask.whom">Say whom you want to ask.</message>
  <message id="ask.cannot">{Actor("can't")} expect an answer from that quarter.</message>
  <message id="ask.seen">{Actor('have')} a word with {noun}.</message>
  <message id="ask.unknown">{Noun('have')} nothing to say about that.</message>
  <message id="ask_for.what">Ask whom, and for what?</message>
  <message id="tell.cannot">{Actor("can't")} expect an answer from that quarter.</message>
  <message id="tell.seen">{Actor('have')} a word with {noun}.</message>
  <message id="tell.unknown">{Noun('listen')}, but {verb(noun, 'have')} nothing to add.</message>
  <message id="talk.cannot">{Actor("can't")} expect an answer from that quarter.</message>
  <message id="talk.seen">{Actor('have')} a word with {noun}.</message>
  <message id="talk.choose">What do you say to {noun}?</message>
  <message id="talk.ended">{You('leave')} it at that.</message>
  <message id="talk.topics" with="topics">{You('could')} ask {noun} about <em>{either(topics)}</em>.</message>
  <message id="talk.nothing" with="topics">{Noun('have')} nothing to say just {tense('now', 'then')}.</message>
  <message id="line.speaker" with="name">{name}:</message>
  <message id="topics.nobody">Talk to someone to find out what you could ask.</message>
  <message id="say.done">{You('say')} “{text}”. <if cond="noun">{Noun('make')} no reply.<else/>Nothing {tense('comes', 'came')} of it.</if></message>
  <message id="say.seen">{Actor('say')} “{text}”.</message>
  <message id="answer.unasked">
    Nobody {tense('is', 'was')} waiting for an answer.
    <if cond="addressee()">[To start a conversation, type <link>talk to {addressee()}</link>.]</if>
  </message>
  <message id="answer.unknown">That is not one of the answers.</message>
  <message id="yes.unasked">Nobody {tense('has', 'had')} asked {you()} a yes-or-no question.</message>
  <message id="no.unasked">Nobody {tense('has', 'had')} asked {you()} a yes-or-no question.</message>
  <message id="thank.done">A little courtesy {tense('does', 'did')} no harm.</message>
  <message id="farewell.done">{Actor('say')} goodbye.</message>
</library>
