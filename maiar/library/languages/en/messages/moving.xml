<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="go.tethered">{Does(tether(actor), 'be')} tied to {tether(actor).tied_to}.</message>
  <message id="go.nowhere" with="ways">{Actor("can't")} go that way. <if cond="ways and actor == player">{You('can')} go {either(ways)}.</if></message>
  <message id="go.leaves" with="vehicle">{Actor('go')} {direction}<if cond="vehicle"> {'on' if is_a(vehicle, 'supporter') else 'in'} {vehicle}</if>.</message>
  <message id="go.arrives" with="vehicle way">
    {Actor('arrive')}
    <if cond="way == 'up'">from above<elseif cond="way == 'down'"/>from below<elseif cond="way == 'in'"/>from inside
    <elseif cond="way == 'out'"/>from outside<elseif cond="way"/>from the {way}</if>
    <if cond="vehicle">{'on' if is_a(vehicle, 'supporter') else 'in'} {vehicle}</if>.
  </message>
  <message id="go_to.already">{Actor('be')} already in {noun}.</message>
  <message id="go_to.near">{Noun('be')} close enough already. <if cond="actor == player and is_a(noun, 'door')">Try typing <link>go through {noun}</link>.
    <elseif cond="actor == player and is_a(noun, 'enterable') and actor not in noun"/>Try typing <link>get {'on' if is_a(noun, 'supporter') else 'in'} {noun}</link>.</if></message>
  <message id="go_to.gone">
    {Actor("can't")} see {noun}{tense(' here')}, and {verb(actor, "don't")} know where else to look.
  </message>
  <message id="go_to.unknown">{Actor("don't")} know the way to {noun} from {tense('here', 'there')}.</message>
  <message id="go_back.nowhere">{Actor("haven't")} been anywhere else yet.</message>
  <message id="enter.nothing">There {tense('is nothing here', 'was nothing')} to get into.</message>
  <message id="enter.already">{Actor('be')} already {'on' if is_a(noun, 'supporter') else 'in'} {noun}.</message>
  <message id="enter.cannot">
    {Actor("can't")} get {'on' if is_a(noun, 'supporter') else 'into'} {noun}.
    <if cond="actor == player and is_a(noun, 'wearable') and not noun.worn">Try typing <link>wear {noun}</link>.</if>
  </message>
  <message id="enter.itself">{Actor('can')} hardly do that.</message>
  <message id="enter.full">There {tense('is', 'was')} no room {'on' if is_a(noun, 'supporter') else 'in'} {noun}.</message>
  <message id="enter.done">{Actor('get')} {'on' if is_a(noun, 'supporter') else 'into'} {noun}.</message>
  <message id="leave.standing">{Actor('be')} not in or on anything. <if cond="exits(actor) and actor == player">{You('can')} go {either(exits(actor))}.</if></message>
  <message id="leave.alone">{Actor('leave')} {noun} where {does(noun, 'be', 'pronoun')}.</message>
  <message id="leave.outside">{Actor("aren't")} {'on' if is_a(noun, 'supporter') else 'in'} {noun}.</message>
  <message id="leave.done">{Actor('get')} {'off' if is_a(noun, 'supporter') else 'out of'} {noun}.</message>
  <message id="drive.cannot">{The(noun)} would not {tense('take', 'have taken')} {them(actor)} anywhere.</message>
  <message id="climb.cannot">{Actor("can't")} climb {noun}.</message>
  <message id="follow.order">{The(actor)} {tense('will', 'would')} go where {you('say')}, one way at a time.</message>
  <message id="follow.here">{Noun('be')} right {tense('here', 'there')}.</message>
  <message id="follow.lost">{Actor("can't")} tell where {the(noun)} {tense('went', 'had gone')}.</message>
  <message id="wait.done">Time {tense('passes', 'passed')}.</message>
  <message id="wait.untimed">[This story keeps no clock, so that was one turn.]</message>
  <message id="wait.seen">{Actor('wait')}.</message>
  <message id="grid_step.nowhere">Nothing {tense('here is', 'there was')} far enough off to walk to.</message>
  <message id="grid_step.typed">{Actor('walk')} {direction}.</message>
  <message id="grid_step.blocked">{Actor("can't")} go that way.</message>
  <message id="grid_run.nowhere">Nothing {tense('here is', 'there was')} far enough off to run to.</message>
  <message id="grid_run.typed">{Actor('run')} {direction}.</message>
  <message id="grid_walk.nowhere">Nothing {tense('here is', 'there was')} far enough off to walk to.</message>
  <message id="grid_walk.typed">{Actor('set')} off.</message>
  <message id="grid_walk.begun">{Actor('head')} for <if cond="noun">{noun}<else/>the way {direction}</if>.</message>
  <message id="grid_walk.no_way">{Actor("can't")} find a way <if cond="noun">to {noun}<else/>there</if>.</message>
  <message id="grid_walk.no_tile">Give the tile as two numbers: its column from the west, then its row from the north.</message>
  <message id="grid_walk.lost">{Actor('have')} lost track of {noun}.</message>
  <message id="grid_walk.apart">{The(noun)} and {the(second)} {tense('are', 'were')} too far apart.</message>
  <message id="grid_stop.nowhere">{Actor("aren't")} going anywhere.</message>
  <message id="grid_stop.typed">{Actor('stop')}.</message>
</library>
