<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/working.xml. -->
<library>
  <action id="open" everyday="true">
    <grammar>throw|fling|yank|tug|pop|flip|flick|lift|nudge|shove|ease|inch|prop|click|twist|draw|roll|wrench|heave|get open {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">unzip|unbutton|unseal|unclasp|unbuckle|uncap|unstopper|unfold|unroll|unfurl|reopen|part {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">draw|pull|throw|slide back|aside {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">draw|pull|throw|slide {noun} back|aside</grammar>
    <grammar if="is_a(noun, 'openable')">lift|raise|open|remove|take|pop [the] lid|top|cover of|off|on|from {noun}</grammar>
    <grammar>open {noun} back up</grammar>
    <grammar if="is_a(noun, 'openable')">unbox|unveil|unhinge {noun}</grammar>
    <grammar if="is_a(noun, 'openable') and not (noun.locked or noun.key)">unlatch|unbolt|unbar {noun}</grammar>
  </action>

  <action id="close" everyday="true">
    <grammar>snap|slam|bang|flip|click|ease|nudge|shove|kick|yank|tug|draw|throw|zip shut {noun}</grammar>
    <grammar>push|pull|swing|slide|snap|slam|flip|click|ease|nudge|shove|kick|yank|tug|draw|zip {noun} closed</grammar>
    <grammar>push|pull|swing|slide|snap|slam|draw closed {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">zip|button|reseal|reclose|cork|recork|cap|stopper [up] {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">close|shut|lower [the] lid of|on {noun}</grammar>
    <grammar>close|shut {noun} back up</grammar>
    <grammar if="is_a(noun, 'openable')">close down|off {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">do|fasten up {noun}</grammar>
  </action>

  <action id="unlock" everyday="true">
    <grammar if="noun.locked or noun.key or not is_a(noun, 'openable')">unlatch|unbolt|unbar {noun}</grammar>
    <grammar>unlatch|unbolt {noun} with {second}</grammar>
    <grammar if="noun.locked">turn|twist {second} in {noun}</grammar>
  </action>

  <action id="lock" everyday="true">
    <grammar if="is_a(noun, 'openable')">latch|bolt|padlock|relock {noun}</grammar>
    <grammar if="is_a(noun, 'openable')">latch|bolt|padlock|relock|secure {noun} with {second}</grammar>
    <grammar if="is_a(noun, 'door')">secure {noun}</grammar>
  </action>

  <action id="switch_on" everyday="true">
    <grammar>power|boot|fire|start|rev up {noun}</grammar>
    <grammar>click|snap|toggle on {noun}</grammar>
    <grammar>enable|reactivate|energise|energize {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">boot|power|engage|relight|run|illuminate {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">get|set {noun} going|running|working|started</grammar>
    <grammar if="is_a(noun, 'switchable')">boil {noun}</grammar>
    <grammar if="is_a(noun, 'switchable') and not noun.on">restart|reboot {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">initiate|launch {noun}</grammar>
  </action>

  <action id="switch_off" everyday="true">
    <grammar if="is_a(noun, 'switchable')">power|shut down {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">click|snap|toggle|put off {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">silence|mute|disable|disengage|quench|dowse|halt|stop|hush {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">stub|stamp|pinch|switch out {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">terminate|quiet|quieten|pause {noun}</grammar>
    <grammar if="is_a(noun, 'switchable')">close down {noun}</grammar>
  </action>

  <action id="push" everyday="true">
    <grammar>click|budge|jostle|heave|thrust|dislodge|displace|wheel|scoot [on] {noun}</grammar>
    <grammar>push|press|shove|move|shift|nudge|slide|roll|hold aside|away|down|in|back|over|against {noun}</grammar>
    <grammar>push|press|shove|move|shift|nudge|slide|roll {noun} aside|away|back|over|forward|forwards|out-of-the-way</grammar>
    <grammar>give {noun} a [good] push|shove|nudge|press</grammar>
    <grammar>shift|nudge|wheel|scoot|heave {noun} {direction}</grammar>
    <grammar>brush|sweep aside {noun}</grammar>
  </action>

  <action id="pull" everyday="true">
    <grammar>jerk|wrench|tow|tweak [on|at] {noun}</grammar>
    <grammar>pull|tug|drag|yank|haul back|aside|away|down|up|loose {noun}</grammar>
    <grammar>pull|tug|drag|yank|haul {noun} back|aside|toward-me|towards-me</grammar>
    <grammar>give {noun} a [good] pull|tug|yank</grammar>
    <grammar>reel in {noun}</grammar>
  </action>

  <action id="turn" everyday="true">
    <grammar>swivel|twirl|twiddle|revolve|pivot|invert|adjust|tighten|tune {noun}</grammar>
    <grammar>turn|rotate|twist|spin|swivel {noun} around|round|clockwise|anticlockwise|counterclockwise</grammar>
    <grammar>give {noun} a turn|twist|spin</grammar>
    <grammar>adjust|tune|twist|dial|change|switch {noun} to {number}</grammar>
    <grammar>turn down {noun}</grammar>
  </action>

  <action id="tie" everyday="true">
    <grammar>tether|moor|secure|strap|loop|chain|clip|affix|anchor {noun} to|around|round|onto {second}</grammar>
    <grammar if="is_a(noun, 'tieable')">wrap|wind|hook {noun} around|round|to {second}</grammar>
    <grammar>reattach|reconnect|retie|refasten|clamp|staple|tack {noun} to|on|onto {second}</grammar>
  </action>

  <action id="untie" everyday="true">
    <grammar>unbind|untether|unhitch|unmoor|unchain|unclip|unlash|untangle|disentangle {noun}</grammar>
    <grammar>unbind|untether|unhitch|unchain|unclip|unlash|untangle {noun} from {second}</grammar>
    <grammar if="noun.tied_to or rope_on(noun)">undo {noun}</grammar>
    <grammar>uncouple|unleash|unstring|unclamp|untape|ungag|unsnap {noun}</grammar>
  </action>

  <action id="use" everyday="true">
    <grammar>utilise|utilize|employ {noun}</grammar>
    <grammar>utilise|utilize|employ|test {noun} on|with|in|against {second}</grammar>
    <grammar>try out {noun}</grammar>
    <grammar>interact with {noun}</grammar>
    <grammar>give {noun} a try|go</grammar>
    <grammar>reuse|deploy {noun}</grammar>
    <grammar>access {noun}</grammar>
    <grammar>experiment with {noun}</grammar>
    <grammar if="not (is_a(noun, 'edible') or is_a(noun, 'liquid'))">use {noun} to cool|warm|heat|dry|calm|freshen|cheer [me|myself|yourself] down|up|off</grammar>
    <grammar if="not (is_a(noun, 'edible') or is_a(noun, 'liquid'))">use {noun} to get|make|have|give|shed|provide [me|us] [some|more|a|a-little] light|warmth|heat|air|shade</grammar>
    <grammar if="not (is_a(noun, 'edible') or is_a(noun, 'liquid'))">cool|warm|dry [me|myself|yourself] down|up|off with|using {noun}</grammar>
  </action>
</library>
