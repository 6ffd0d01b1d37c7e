<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="take.self">{Actor('can')} hardly do that.</message>
  <message id="take.part">{Noun('be')} part of {whole_of(noun)}.</message>
  <message id="take.already">{The(actor)} already {verb(actor, 'have')} {noun}.</message>
  <message id="take.person">{The(noun)} would not {tense('care', 'have cared')} for that.</message>
  <message id="take.liquid">{The(noun)} would {tense('run', 'have run')} through {their(actor)} fingers.</message>
  <message id="take.scenery">{Noun('be')} hardly portable.</message>
  <message id="take.fixed">{Noun('be')} fixed in place.</message>
  <message id="take.owned">{Does(carrier(noun), 'have')} {noun}.</message>
  <message id="take.occupied">{tense('Not', 'That was impossible')} while {the(noun)} {verb(noun, 'be')} occupied.</message>
  <message id="take.full">{Actor("can't")} carry any more.</message>
  <message id="take.done">Taken.</message>
  <message id="take.seen">{Actor('pick')} up {noun}.</message>
  <message id="drop.not-held">{Actor("aren't")} holding {themselves(noun) if noun == actor else noun}.
    <if cond="actor == player and is_a(noun, 'fixed') and is_a(noun, 'openable') and noun.open">Try typing <link>close {noun}</link>.</if></message>
  <message id="drop.full">There {tense('is', 'was')} no room {'on' if is_a(footing(actor), 'supporter') else 'in'} {footing(actor)}.</message>
  <message id="drop.done">Dropped.</message>
  <message id="drop.seen">{Actor('put')} down {noun}.</message>
  <message id="put_in.already">
    {Noun('be')} already {'on' if is_a(second, 'supporter') and not is_a(second, 'container') else 'in'} {second}.
  </message>
  <message id="put_in.itself">
    <if cond="noun == second">{Noun("can't")} go inside {themselves(noun)}.
    <else/>{The(second)} would {tense('have', 'have had')} to come away from {noun} first.</if>
  </message>
  <message id="put_in.cannot">{Second("can't")} contain things. <if cond="actor == player and is_a(second, 'supporter')">Try typing <link>put {noun} on {second}</link>.</if></message>
  <message id="put_in.full">There {tense('is', 'was')} no more room in {second}.</message>
  <message id="put_in.done">{Actor('put')} {noun} in {second}.</message>
  <message id="put_on.already">{Noun('be')} already on {second}.</message>
  <message id="put_on.itself">{Noun("can't")} go on top of {themselves(noun)}.</message>
  <message id="put_on.cannot">There {tense('is', 'was')} no good place on {second} for that. <if cond="actor == player and is_a(second, 'container')">Try typing <link>put {noun} in {second}</link>.</if></message>
  <message id="put_on.full">There {tense('is', 'was')} no more room on {second}.</message>
  <message id="put_on.done">{Actor('put')} {noun} on {second}.</message>
  <message id="put_under.cannot">Putting {noun} there would not {tense('help', 'have helped')}.</message>
  <message id="empty.cannot">{Noun("can't")} be emptied.</message>
  <message id="empty.already">{Noun('be')} empty already.</message>
  <message id="empty.done" with="things">{Actor('empty')} {things} {'off' if is_a(noun, 'supporter') and not is_a(noun, 'container') else 'out of'} {noun}.</message>
  <message id="wear.cannot">{Actor("can't")} wear {noun}.</message>
  <message id="wear.already">{Actor('be')} already wearing {noun}.</message>
  <message id="wear.done">{Actor('put')} on {noun}.</message>
  <message id="take_off.not-worn">{Actor("aren't")} wearing {noun}.</message>
  <message id="take_off.full">{Actor("can't")} carry any more.</message>
  <message id="take_off.done">{Actor('take')} off {noun}.</message>
  <message id="throw.person">Throwing things at {second} would not {tense('go', 'have gone')} down well.</message>
  <message id="throw.pointless">Throwing {noun} there would {tense('achieve', 'have achieved')} nothing. <if cond="actor == player and is_a(second, 'container')">Try typing <link>put {noun} in {second}</link>.</if></message>
  <message id="eat.cannot">{Noun('be')} plainly not food.</message>
  <message id="eat.done">{Actor('eat')} {noun}.</message>
  <message id="eat.left" with="things">That {tense('leaves', 'left')} {a(things)}.</message>
  <message id="drink.cannot">
    <if cond="is_a(noun, 'container')">There {tense('is', 'was')} nothing to drink in {noun}.<else/>{Actor("can't")} drink {noun}.</if>
  </message>
  <message id="drink.owned">{Does(carrier(noun), 'have')} {noun}.</message>
  <message id="drink.some">{Actor('drink')} from {noun}.</message>
  <message id="drink.done">{Actor('drink')} {noun}.</message>
  <message id="fill.cannot">{Noun("can't")} be filled.</message>
  <message id="fill.already">{The(noun)} already {verb(noun, 'hold')} {a(liquid_of(noun))}.</message>
  <message id="fill.nothing">There {tense('is', 'was')} nothing obvious to fill {noun} with.</message>
  <message id="fill.owned">
    {Does(carrier(second), 'have')} {second}.
  </message>
  <message id="fill.dry">There {tense('is', 'was')} nothing to pour in {second}.</message>
  <message id="fill.apart">{The(actor)} would {tense('need', 'have needed')} something to carry it in.</message>
  <message id="fill.full">There {tense('is', 'was')} no more room in {noun}.</message>
  <message id="fill.done">{Actor('fill')} {noun} with {liquid_of(noun).name}.</message>
  <message id="pour.cannot">
    <if cond="is_a(noun, 'container')">{Noun('be')} empty.<else/>{Noun("can't")} be poured.</if>
  </message>
  <message id="pour.source">{The(actor)} would {tense('need', 'have needed')} something to carry it in.</message>
  <message id="pour.loose">{The(actor)} would {tense('need', 'have needed')} something to carry it in.</message>
  <message id="pour.person">{The(second)} would not {tense('care', 'have cared')} for that.</message>
  <message id="pour.done">{Actor('pour')} {noun} <if cond="second">over {second}<else/>away</if>.</message>
</library>
