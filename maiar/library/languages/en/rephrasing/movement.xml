<?xml version="1.0" encoding="UTF-8"?>
<!-- Ways to go that depend on where the player is, and has been. -->
<library>
  <rephrase as="go {value}" value="way_ahead(actor)" if="not has_exit('up') and not has_exit('down')">
    @go-verbs|continue|carry-on [further|on] up|down [the] @ways
  </rephrase>
  <rephrase as="go {direction}">
    take|use|follow|climb [the] @ways {direction} to|into {room}
    @go-verbs|continue|keep-going|carry-on @filler-within [@filler-within] [to|toward|towards] [the] {direction}
    @go-verbs|turn|continue|keep-going|carry-on|take|use|try|follow [to|toward|towards|through|out] [the] {direction} [@ways]
    take|use|try|follow|@go-verbs [through|along|down|up] [the] @ways [@relatives] [leading|leads|going|goes|heading] [to] [the] {direction}
    @go-verbs|climb|exit|leave [back] {direction} [by|via|through|using|along|on] [the] @ways
    @go-verbs [back] {direction} a-level|a-floor|one-level|one-floor|one-room|a-step|one-step
    to|toward|towards [the] {direction}
    back {direction}
    slip|duck|pop out|off|away [to] [the] {direction}
    hit the road|trail [to] [the] {direction}
    @go-verbs|climb|get [back] {direction} [and] out-of|from {room}
    {direction} [the] @ways
  </rephrase>
  <rephrase as="go {direction}" aside="true">
    @go-verbs|climb [back] {direction} [to|into|toward|towards|along|through|down|up|across|onto|over] {prose}
    @go-verbs|climb [back] {direction} through|via|by|using {door}
    @go-verbs [through|along|down|up|across|over] {prose} [to] [the] {direction}
  </rephrase>
  <rephrase as="go to {room}">
    @go-verbs|return|climb|get|cross|enter|continue|carry-on [@filler-within|through] [@filler-within] [@directions] at|for|@like-to|@like-in|@like-on {room}
    take|bring|get me [back] to {room}
    [back] to {room}
    im|i-am|were [off|away] to {room}
    retrace my|your|our steps [back] to {room}
    @go-verbs|enter [to|into|in] {room} room|area
    @go-verbs|return back|over|up|down {room}
    take|use|follow|climb [the] @ways [up|down|back] to {room}
    @go-verbs|climb up|down|through|along [the] @ways to|into {room}
    @go-verbs through|under|along|up|down|across|over|past {words} to|into {room}
  </rephrase>
  <rephrase as="go {direction}" aside="true">@go-verbs|climb [back] {direction} @like-to|@like-in|@like-on|along|through {words}</rephrase>
  <rephrase as="go to {thing}">
    @go-verbs|return|get|cross|turn [@filler-within|close|closer|nearer] @like-to|near|next-to|beside|by {thing}
    @go-verbs|cross [across|over|through] the room [@like-to] {thing}
    stand [over] by|near|next-to|beside|in-front-of|at {thing}
    face|turn-to-face {thing}
    take a|one|two|three|a-few|a-couple-of|some|several step|steps [forward|back|over] to|toward|towards {thing}
  </rephrase>
  <rephrase as="go back">
    [@go-verbs|return|leave] [back] [out|in] [to|by] [the] [same] way|where [that] i|we|you came|was|were|just-was|came-from|came-in|just-came-from|was-before
    [@go-verbs|return] [back] [to|into] [the] previous|last|prior|earlier room|place|location|area|one
    @go-verbs|leave|exit [back] [out] through|by [the] door|way [that] i|we came|came-through|came-in|came-from|came-in-by|came-in-through
    @go-verbs back [out|in] through [the] [same] door|doorway
    retrace my|your|our steps
    @go-verbs backward|backwards|back-there|back-a-room|back-one-room
    come|step|move|get|double back
    backtrack
  </rephrase>
  <rephrase as="go through {door}">
    leave|exit|get-out-of|go-out-of|walk-out-of {room} through|by|via|using {door}
    @go-verbs|exit|leave|enter|continue|carry-on|keep-going [the-room|this-room] [@filler-within|in|inside|outside] through|thru|by|via|using|out|out-of {door}
  </rephrase>
  <rephrase as="go {value}" value="way_ahead(actor)" whole="true">
    @go-verbs|continue|carry-on|keep-going|keep-walking|press on|onward|onwards|forward|forwards|ahead|straight|straight-on|straight-ahead|further|farther|deeper|along
    keep|keep-on|continue going|walking|moving
    continue|carry-on|onward|onwards|forward|forwards|proceed|advance
    @go-verbs|continue|carry-on|keep-going [in] [the] same way|direction
    follow|continue-along|continue-down|continue-on|walk-along|go-along|keep-following [the] @ways
  </rephrase>
  <rephrase as="go {value}" value="[way for way in exits(actor) if room_to(way) != came_from(actor)] or exits(actor)">
    @go-verbs|take|try|use [through|in|to|into] [the] other|next|another @ways|room|direction
    @go-verbs somewhere-else|elsewhere
  </rephrase>
  <rephrase say="movement.which-way" whole="true">
    [@go-verbs|turn|look|take-a] [to] [the|my] left|right
    @go-verbs|continue|carry-on|keep-going|press on|onward|onwards|forward|forwards|ahead|straight|straight-on|straight-ahead|further|farther|deeper|along|away|somewhere|somewhere-else|elsewhere|anywhere
    keep|keep-on|continue going|walking|moving
    carry-on|onward|onwards|forward|forwards
    @go-verbs|take|try|use [through|in|to|into] [the] other|next|another @ways|room|direction
    follow|continue-along|continue-down|walk-along|go-along [the] @ways
    @go-verbs along|past|around|round|away-from {thing}
  </rephrase>
  <rephrase as="go {direction} {words}">{direction} {words} we|i go</rephrase>
  <rephrase as="go {direction}">
    {direction} we|i go
    get {direction} from here
  </rephrase>
  <rephrase as="go down">
    @go-verbs|climb [down] below|lower
    @go-verbs|climb [down] to the lower|bottom level|floor|deck|storey
  </rephrase>
  <rephrase as="go up">
    @go-verbs|climb [up] above|higher|aloft|topside
    @go-verbs|climb [up] to the upper|top level|floor|deck|storey
  </rephrase>
  <rephrase as="go to {room}" guess="true" if="noun != actor.room">explore|investigate|try {room}</rephrase>
  <rephrase as="look" whole="true">have a look</rephrase>
  <rephrase as="look">
    turn|spin|walk|wander|move around|round|about
    look-around|look-at|look|l|explore|search|examine|x|inspect|investigate|check-out [the|this] house|building|place|area|vicinity|environment|location
    look|search everywhere|all-over|all-around
    look-at|examine|x|check|check-out stuff|things
    look [all] around|round|about [me|myself|the-room|this-room|the-area|the-place|this-place]
  </rephrase>
  <rephrase as="look {way}">@inspections|check-out|look-into|peek-into|look-toward|look-towards {way}</rephrase>
  <rephrase as="get {@boardings} {enterable}">[back] {@boardings} {enterable}</rephrase>
  <rephrase as="go through {door}">[back|in|out] through|thru|out {door}</rephrase>
  <rephrase as="go to {room}">[back] into {room}</rephrase>
  <rephrase as="leave {enterable}">
    [@go-verbs|get|climb|jump|hop|crawl|clamber|scramble] [back] [up|down] out-of|off|off-of|off-from|out-from|down-from {enterable}
    get|climb|jump|hop|step|out [back] out {enterable}
  </rephrase>
  <rephrase as="get off" if="actor.location != actor.room">
    off
    get|climb|jump|hop|step back off|down
  </rephrase>
  <rephrase as="stand up">stop|quit sitting|lying [down]</rephrase>
  <rephrase as="stand up">get|stand|rise|climb|jump|spring [back] [up] to|on|onto my|your feet</rephrase>
  <rephrase as="take stairs">@go-verbs [on|by] [the] stairs|staircase|steps|stairway</rephrase>
  <rephrase as="go {@heights}">[the] @ways {@heights}</rephrase>
  <rephrase as="take stairs" guess="true">scale|mount|shin|shimmy|@go-verbs|climb|get [on|onto] [the] @flights</rephrase>
  <rephrase as="go {@heights}">
    @go-verbs|climb|get|shin|shimmy|slide|hop|scoot|race|zip [on|back|right] {@heights} [on|of|off|by|via] [the|that|those] @flights
    take|use|follow|climb [the] @ways back|right|all-the-way {@heights}
    @go-verbs|climb|get [back] {@heights} from|out-of here|there
  </rephrase>
  <rephrase as="go {@heights}" if="noun == actor.room">get|come|climb [back] {@heights} from|out-of|off {room}</rephrase>
  <rephrase as="go back" if="noun == actor.room">leave|exit {room} [by] the [same] way i|we came [in]</rephrase>
  <rephrase as="go to {room}" aside="true">go|come|run [and] {verb} [out|outside|around] in|on {room}</rephrase>
  <rephrase as="go through {door}">let|see|show myself|yourself in|out [through|by|via] {door}</rephrase>
  <rephrase as="go {@climbings}">{@climbings} [by|via] [the|this|that] @ways</rephrase>
  <rephrase as="go {@climbings}" aside="true">{@climbings} [by|via] {prose}</rephrase>
  <rephrase as="leave" if="noun == actor.room">@go-verbs|back|duck|slip|get [back] out-of|away-from|off|off-of {room}</rephrase>
  <rephrase as="leave">
    leave|exit|get-out-of|go-out-of|walk-out-of [this|the] room|place|area|here|building|house
  </rephrase>
</library>
