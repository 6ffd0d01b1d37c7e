<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="touch.done"><if cond="is_a(noun, 'person')">{Noun('put')} up with it.<else/>{You('feel')} nothing unexpected.</if></message>
  <message id="touch.seen">{Actor('touch')} {noun}.</message>
  <message id="listen.done">
    <if cond="noun and noun in afar(player, 'person') and not noun.visible">{You('can')} hear {noun} well enough to talk to {them(noun)}.
    <elseif cond="not noun and [x for x in afar(player, 'person') if not x.visible]"/>
      {You('can')} hear {[x for x in afar(player, 'person') if not x.visible]}.
    <else/>{You('hear')} nothing unexpected.</if>
  </message>
  <message id="listen.seen">{Actor('listen')}.</message>
  <message id="smell.done">{You('smell')} nothing unexpected.</message>
  <message id="smell.seen">{Actor('sniff')} {noun or 'the air'}.</message>
  <message id="attack.cannot">Violence would not {tense('help here', 'have helped')}. <if cond="actor == player and is_a(noun, 'switchable') and noun.on">Try typing <link>switch off {noun}</link>.</if></message>
  <message id="break.cannot">Breaking {noun} would not {tense('help', 'have helped')}.</message>
  <message id="burn.lit">{Noun('be')} already giving light.</message>
  <message id="burn.cannot">Setting fire to {noun} would not {tense('help', 'have helped')}.</message>
  <message id="cut.cannot">Cutting {noun} would not {tense('help', 'have helped')}.</message>
  <message id="pry.cannot">Force {tense('gets', 'got')} nowhere with {noun}.</message>
  <message id="dig.cannot">Digging would {tense('achieve nothing here', 'have achieved nothing')}.</message>
  <message id="rub.done">{Actor('give')} {noun} a rub, to no effect.</message>
  <message id="mend.cannot">{Actor('see')} no way to mend {noun}.</message>
  <message id="plug.cannot">{Noun("can't")} be plugged in.</message>
  <message id="taste.done">{Actor('taste')} nothing unexpected.</message>
  <message id="shake.done">{Actor('shake')} {noun}, to no effect.</message>
  <message id="knock.done">{Actor('knock')}. Nobody {tense('answers', 'answered')}.</message>
  <message id="ring.cannot">{Noun("can't")} be rung.</message>
  <message id="blow.done">{Actor('blow')} on {noun}, to no effect.</message>
  <message id="play.cannot">{Noun("can't")} be played. <if cond="actor == player and is_a(noun, 'switchable') and not noun.on">Try typing <link>switch on {noun}</link>.</if></message>
  <message id="wave.done">{Actor('wave')} <if cond="noun">{'' if noun in actor else 'at'} {noun}</if>. Nothing {tense('comes', 'came')} of it.</message>
  <message id="point.done">{Actor('point')} {'' if noun in actor else 'at'} {noun}<if cond="second and noun in actor"> at {second}</if>. Nothing {tense('comes', 'came')} of it.</message>
  <message id="kiss.cannot">{tense('This is', 'It was')} hardly the moment.</message>
  <message id="wake.cannot">{Does(noun or actor, 'be')} not asleep.</message>
  <message id="buy.cannot">{Noun('be')} not for sale.</message>
  <message id="type.cannot"><if cond="noun">{Noun('take')} no notice.<else/>{You('would')} {tense('need', 'have needed')} something to do that on.</if></message>
  <message id="call.done">{Actor('call')} out. Nobody {tense('comes', 'came')}.</message>
  <message id="make.cannot">{Actor("don't")} know how. Try saying what to do with the things at hand.</message>
  <message id="jump.done">{Actor('jump')} on the spot.</message>
  <message id="swim.cannot">{tense('This is', 'It was')} no place for a swim.</message>
  <message id="sit.cannot">{The(actor)} {tense('had better', 'thought it better to')} stay on {their(actor)} feet.</message>
  <message id="hide.cannot">That would {tense('hide', 'have hidden')} nobody.</message>
  <message id="sleep.cannot">{Actor("aren't")} sleepy.</message>
  <message id="sing.done">{Actor('sing')} a few bars.</message>
  <message id="dance.done">{Actor('dance')} a few steps.</message>
  <message id="pray.done">{Actor('pray')}. If there {tense('is an answer, it is', 'was an answer, it was')} a quiet one.</message>
  <message id="think.done">Nothing new {tense('comes', 'came')} to mind.</message>
  <message id="xyzzy.done">The old word {tense('has no power here', 'had no power there')}.</message>
</library>
