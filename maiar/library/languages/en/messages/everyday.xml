<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="roam.where">
    <if cond="exits(actor) and actor == player">Say which way. {You('can')} go {either(exits(actor))}.<else/>There {tense('is', 'was')} no obvious way to go.</if>
  </message>
  <message id="fly.cannot">{Actor("can't")} {text}, handy as that would be.</message>
  <message id="persuade.how">That depends on what is said. You could talk to {noun}, or ask or tell {them(noun)} about something.</message>
  <message id="offend.cannot">{Actor('have')} nothing to gain by trying to {text} {noun}.</message>
  <message id="aid.how">Say how you would {text} {themselves(noun) if noun == actor else noun}: what would you give, move or use?</message>
  <message id="trade.cannot">Nobody {tense('has', 'had')} offered a deal. To part with something, give it to someone.</message>
  <message id="emote.done">
    {Actor(text)} <if cond="noun">at {themselves(noun) if noun == actor else noun}</if>.
    <if cond="actor == player and is_a(noun, 'person')">{Noun('take')} it calmly.</if>
  </message>
  <message id="bow.done">{Actor(text)} <if cond="noun">to {noun}</if>, with some dignity.</message>
  <message id="fidget.done">{Actor('do')} so, and everything {tense('is as it was', 'was as it had been')}.</message>
  <message id="misbehave.cannot">{Actor('resist')} the urge to {text}.</message>
  <message id="swear.done">Quite. If you are stuck, ask for a <link command="hint">hint</link>.</message>
  <message id="despair.cannot">Things are not as bad as that. A <link command="hint">hint</link> may help, and <link command="quit">quit</link> ends the game.</message>
  <message id="groom.cannot">{Actor('be')} presentable enough.</message>
  <message id="exercise.cannot">{The(actor)} {tense('had better', 'thought it better to')} save {their(actor)} strength.</message>
  <message id="lean.done">{Actor('lean')} there for a moment.</message>
  <message id="ignore.done">{Actor('leave')} {noun} alone.</message>
  <message id="measure.cannot">That would {tense('tell', 'have told')} {them(actor)} no more than a close look at {noun}.</message>
  <message id="memorise.cannot">There {tense('is', 'was')} no need: {does(actor, 'can')} look at {noun} again.</message>
  <message id="take_notes.cannot">There is no need: <link command="map">map</link> shows where you have been, and you can look at things again.</message>
  <message id="pick_lock.cannot">{Actor('have')} no gift for picking locks. If something might fit, try unlocking with it.</message>
  <message id="want.what">
    Say what to do with {noun}: you might <link>examine {noun}</link>, or <link>{'talk to' if is_a(noun, 'person') else 'use' if is_a(noun, 'fixed') or noun.held else 'take'} {noun}</link>.
  </message>
  <message id="put_away.where">Say where {the(noun)} should go: in what, or on what?</message>
  <message id="rearrange.how">{Noun("can't")} be placed so exactly. You could try to push, pull or take {them(noun)}.</message>
  <message id="cook.cannot">{Actor('have')} no call to {text} {noun or 'anything'}. <report id="meddle.pair"/></message>
  <message id="mark.cannot">{The(actor)} {tense('had better', 'thought it better to')} leave no mark on {noun or tense('this place', 'the place')}. <report id="meddle.pair"/></message>
  <message id="dismantle.cannot">{Actor('see')} no way to take {noun} apart. <report id="meddle.pair"/></message>
  <message id="topple.cannot">{The(noun)} {tense('had better stay', verb(noun, 'be') + ' better left')} the right way up.</message>
  <message id="meddle.cannot">{Actor('see')} no reason to {text} {themselves(noun) if noun == actor else noun}. <report id="meddle.pair"/></message>
  <message id="meddle.pair"><if cond="second">To try one thing on another, say “use {second} on {noun}”.</if></message>
  <message id="chatter.done">
    Whenever you are ready, type what you want to do. <link command="look">Look</link> shows where you are, and <link command="help">help</link> has examples.
  </message>
  <message id="cheat.cannot">There is no short cut, but you can ask for a <link command="hint">hint</link>.</message>
  <message id="begin.already">
    The story is under way: <link command="look">look</link> shows where you are, and “restart” goes back to the beginning.
  </message>
  <message id="query.unseen">{You("can't")} tell from {tense('here', 'there')}.</message>
  <message id="query_open.done">
    <if cond="is_a(noun, 'openable')">{Noun('be')} {'open' if noun.open else 'closed'}.
    <elseif cond="is_a(noun, 'container')"/>{Noun('be')} always open.
    <else/>{Noun("don't")} seem to open.</if>
  </message>
  <message id="query_locked.done">
    <if cond="not is_a(noun, 'openable')">{You('see')} no lock on {noun}.
    <elseif cond="noun.open"/>{Noun('be')} open.
    <elseif cond="noun.locked"/>{Noun('be')} locked.
    <else/>{Noun('be')} closed, but {verb(noun, "don't")} seem to be locked.</if>
  </message>
  <message id="query_on.done">
    <if cond="is_a(noun, 'switchable')">{Noun('be')} {'on' if noun.on else 'off'}.
    <elseif cond="is_a(noun, 'light')"/>{Noun('be')} giving light.
    <elseif cond="is_a(noun, 'wearable') and noun.held"/>{You('be')} {'wearing' if noun.worn else 'carrying'} {noun}.
    <else/>{You('see')} no switch on {noun}. You could <link>examine {noun}</link>.</if>
  </message>
  <message id="query_empty.done">
    <if cond="is_a(noun, 'openable') and not noun.open and not is_a(noun, 'transparent')">{You("can't")} tell while {the(noun)} {verb(noun, 'be')} closed.
    <elseif cond="listed(noun)"/>{Noun('hold')} {a(listed(noun))}.
    <else/>{You('can')} see nothing {'on' if is_a(noun, 'supporter') else 'in'} {noun}.</if>
  </message>
  <message id="query_door.done">
    {Noun('lead')} {way_through(noun)}<if cond="room_to(way_through(noun)) and room_to(way_through(noun)).visited">, to {room_to(way_through(noun))}.
    <else/>. {You('have')} not been that way yet.</if>
  </message>
  <message id="query_company.done">
    <if cond="nearby(player, 'person')">{A(nearby(player, 'person'))} {verb(nearby(player, 'person'), 'be')} {tense('here', 'there')}.
    <elseif cond="not player.lit"/>It {tense('is', 'was')} too dark to tell.
    <else/>{You('can')} see nobody else{tense(' here')}.</if>
    <foreach array="afar(player, 'person')" item="person">
      <if cond="can_see(player, person)">{You('can')} see {person} in {person.room}.<else/>{You('can')} hear {person}.</if>
    </foreach>
  </message>
  <message id="query_options.done">
    You can <link>look</link> around, and examine, take, open or use whatever is mentioned.
    <if cond="nearby(player, 'person')">You can <link>talk to {nearby(player, 'person')[0]}</link>.</if>
    <if cond="exits(player)">You can go {either(exits(player))}.</if>
    Your <link>inventory</link> lists what you carry, and <link>help</link> has more ideas<if
      cond="has_hints()">; if you are stuck, ask for a <link>hint</link></if>.
  </message>
  <message id="query_use.done">
    You could <link>examine {noun}</link><if cond="is_a(noun, 'person')"> or <link>talk to {noun}</link>
    <elseif cond="is_a(noun, 'openable')"/> or <link>{'close' if noun.open else 'open'} {noun}</link>
    <elseif cond="is_a(noun, 'switchable')"/> or <link>turn {'off' if noun.on else 'on'} {noun}</link>
    <elseif cond="is_a(noun, 'wearable') and not noun.worn"/> or <link>wear {noun}</link>
    <elseif cond="not is_a(noun, 'fixed') and not noun.held"/> or <link>take {noun}</link></if>, for a start.
    The rest is for you to find out.
  </message>
</library>
