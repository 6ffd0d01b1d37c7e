<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="open.cannot">
    <if cond="is_a(noun, 'container')">{Noun('be')} always open.<else/>{Noun("can't")} be opened.</if>
  </message>
  <message id="open.already">{Noun('be')} already open.</message>
  <message id="open.locked">{Noun('be')} locked.</message>
  <message id="open.reveals">{Actor('open')} {noun}, revealing {a(listed(noun))}.</message>
  <message id="open.done">{Actor('open')} {noun}.</message>
  <message id="close.cannot">{Noun("can't")} be closed.</message>
  <message id="close.already">{Noun('be')} already closed.</message>
  <message id="close.done">{Actor('close')} {noun}.</message>
  <message id="door.swings">{Does(self, 'swing')} shut.</message>
  <message id="unlock.cannot">{Noun('have')} no lock. <if cond="actor == player and is_a(noun, 'openable') and not noun.open">Try typing <link>open {noun}</link>.</if></message>
  <message id="unlock.already">{Noun("aren't")} locked.</message>
  <message id="unlock.no-key">{Actor('have')} nothing that {tense('unlocks', 'would unlock')} {noun}.</message>
  <message id="unlock.wrong-key">{Second("don't")} fit {noun}.</message>
  <message id="unlock.done">{Actor('unlock')} {noun} with {second}.</message>
  <message id="lock.already">{Noun('be')} already locked.</message>
  <message id="lock.cannot">{Noun('have')} no lock.</message>
  <message id="lock.no-key">{Actor('have')} nothing that {tense('locks', 'would lock')} {noun}.</message>
  <message id="lock.wrong-key">{Second("don't")} fit {noun}.</message>
  <message id="lock.done">{Actor('lock')} {noun} with {second}.</message>
  <message id="switch_on.cannot">{Noun("can't")} be switched on.</message>
  <message id="switch_on.already">{Noun('be')} already on.</message>
  <message id="switch_on.done">{Actor('switch')} on {noun}.</message>
  <message id="switch_off.cannot">{Noun("can't")} be switched off.</message>
  <message id="switch_off.already">{Noun('be')} already off.</message>
  <message id="switch_off.done">{Actor('switch')} off {noun}.</message>
  <message id="push.person">{The(noun)} would not {tense('care', 'have cared')} for that.</message>
  <message id="push.nothing"><if cond="actor == player">Nothing obvious {tense('happens', 'happened')}.<else/>{Actor('try')} to shift {noun}.</if></message>
  <message id="pull.person">{The(noun)} would not {tense('care', 'have cared')} for that.</message>
  <message id="turn.person">{The(noun)} would not {tense('care', 'have cared')} for that.</message>
  <message id="turn.done"><if cond="actor == player">Nothing obvious {tense('happens', 'happened')}.<else/>{Actor('try')} to turn {noun}.</if></message>
  <message id="tie.cannot">{Noun("can't")} be tied to {second}.</message>
  <message id="tie.person">{The(second)} would not {tense('care', 'have cared')} for that.</message>
  <message id="tie.already">{Noun('be')} already tied to {noun.tied_to}.</message>
  <message id="tie.done">{Actor('tie')} {noun} to {second}.</message>
  <message id="tie.left" with="thing">{Does(thing, 'be')} held fast, and {verb(thing, 'stay')} behind.</message>
  <message id="untie.cannot">{Noun("aren't")} tied to {second or 'anything'}.</message>
  <message id="untie.done">{Actor('untie')} {noun} from {noun.tied_to}.</message>
  <message id="use.together">It {tense("isn't", "wasn't")} obvious how to use {noun} on {second}.</message>
  <message id="use.how">It {tense("isn't", "wasn't")} obvious how to use {noun}. Try saying what you want to do with {them(noun)}.</message>
  <message id="use.menu">Use on…</message>
</library>
