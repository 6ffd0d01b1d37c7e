<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/moving.xml. -->
<library>
  <action id="go" everyday="true">
    <grammar>stroll|wander|hurry|rush|dash|sprint|jog|race|march|stride|saunter|amble|mosey|trot|nip|retire|trudge|hike|trek|journey|venture|scurry [back|off|on] [to|toward|towards] [the] {direction}</grammar>
    <grammar>sneak|creep|tiptoe|slip|flee|escape|retreat|return|continue|advance|come|scramble|clamber|hasten|limp|explore [back|off|on] [to|toward|towards] [the] {direction}</grammar>
    <grammar>move|travel|proceed|step|crawl [back] to|toward|towards [the] {direction}</grammar>
    <grammar>set|head|go|walk|run|move|carry|press off|out|on|further|farther|due [to] [the] {direction}</grammar>
    <grammar>take|use|follow|try [the] {direction} exit|way|path|road|passage|corridor|route|trail|tunnel</grammar>
    <grammar>take|use|follow|climb [the] stairs|steps|staircase|ladder|exit|path|road|passage|corridor|trail|tunnel [to] [the] {direction}</grammar>
  </action>

  <action id="go_to" everyday="true">
    <grammar>stroll|wander|hurry|rush|dash|sprint|jog|race|march|stride|saunter|amble|mosey|trot|nip|retire|trudge|hike|trek|journey|venture|scurry [back|off|over] to|into|toward|towards {known}</grammar>
    <grammar>sneak|creep|tiptoe|flee|escape|retreat|continue|advance|come|hasten|move|proceed|navigate [back|on|over] to|toward|towards {known}</grammar>
    <grammar>step|get [back|over] to|toward|towards {known}</grammar>
    <grammar>sneak|creep|tiptoe|slip|move|proceed|step|get|come|pop|duck [back] in|into {room}</grammar>
    <grammar>head|set-off|set-out|aim for {known}</grammar>
    <grammar>take|bring me [back] to {known}</grammar>
    <grammar>revisit|reenter|re-enter {room}</grammar>
    <grammar>visit {known}</grammar>
  </action>

  <action id="go_back" everyday="true">
    <grammar>backtrack</grammar>
    <grammar>hurry|rush|wander|stroll|double|come|get|move|travel back</grammar>
    <grammar>retrace my|your steps</grammar>
  </action>

  <action id="enter" everyday="true">
    <grammar separable="false">settle|flop|sink|slump|collapse|plop|relax|lounge|recline|rest|perch|sprawl|nap|snuggle [down|back] in|into|on|onto {noun}</grammar>
    <grammar separable="false">clamber|scramble|squeeze|slip|sneak|creep|duck|leap|wriggle|head|hurry|run|come in|into|inside|on|onto|aboard {noun}</grammar>
    <grammar>clamber|scramble|squeeze|slip|sneak|creep|duck|wriggle|head|move|hurry|run|rush|stroll|proceed|exit|leave|escape|get|enter through {noun}</grammar>
    <grammar separable="false">get|go|climb|step|hop|sit|lie back in|into|on|onto {noun}</grammar>
    <grammar separable="false">get|climb|step|hop|stand up on|onto {noun}</grammar>
    <grammar>take|have a seat in|on|at {noun}</grammar>
    <grammar separable="false">curl|stretch up|out in|on {noun}</grammar>
    <grammar separable="false">seat|sit myself|yourself [down] in|on|at {noun}</grammar>
    <grammar separable="false">embark on {noun}</grammar>
    <grammar if="is_a(noun, 'enterable')">occupy|straddle {noun}</grammar>
    <grammar if="len(nearby(actor, 'enterable')) == 1">be-seated|have-a-seat</grammar>
    <grammar separable="false">climb|jump|crawl|go|leap|dive|step out|through {noun}</grammar>
    <grammar if="is_a(noun, 'enterable')" separable="false">get|step|climb|hop on-to|in-to {noun}</grammar>
    <grammar if="is_a(noun, 'enterable')" separable="false">crash|flump|chill|plonk|park [myself] [down|out] on|in|onto {noun}</grammar>
    <grammar if="is_a(noun, 'door')" separable="false">push|barge|burst|nip|dash|pop through {noun}</grammar>
    <grammar separable="false" if="is_a(noun, 'enterable')">sit|lie down {noun}</grammar>
  </action>

  <action id="leave" everyday="true">
    <grammar separable="false">clamber|scramble|crawl|slip|slide|roll|come|leap|walk|go|squeeze|rise|stand out-of|off|off-of|down-from|up-from {noun}</grammar>
    <grammar>rise|alight|emerge|escape from {noun}</grammar>
    <grammar>depart|go-away|walk-away</grammar>
    <grammar>get me out [of-here]</grammar>
    <grammar>get out of here</grammar>
    <grammar direction="up">arise</grammar>
    <grammar direction="up">get|rise|jump to|on my|your feet</grammar>
    <grammar direction="up">stand|get back up</grammar>
    <grammar separable="false">get|stand up off|off-of|out-of {noun}</grammar>
  </action>

  <action id="climb" everyday="true">
    <grammar separable="false">scramble|shin|shimmy|slide|crawl|head|hurry|run up|down|over {noun}</grammar>
    <grammar separable="false">get|step|vault|hop over {noun}</grammar>
    <grammar>vault|traverse {noun}</grammar>
  </action>

  <action id="follow" everyday="true">
    <grammar>trail|tail|track|stalk|shadow|accompany {known}</grammar>
    <grammar>go|run|hurry|chase|walk after|with {known}</grammar>
    <grammar>catch|keep up with|to {known}</grammar>
  </action>

  <action id="wait" everyday="true">
    <grammar>linger|loiter|idle|dawdle|relax|chill|meditate|daydream|remain [here|a-moment|a-while|a-bit]</grammar>
    <grammar>hang|stick|stand|wait|sit around|about</grammar>
    <grammar>stay|stand|keep|sit|hold still|put|tight</grammar>
    <grammar>take|have a break|rest|breather|moment</grammar>
    <grammar>pass [the] time</grammar>
    <grammar>bide my|your time</grammar>
    <grammar>lie in wait</grammar>
    <grammar>twiddle my|your thumbs</grammar>
    <grammar>let time pass</grammar>
    <grammar>catch my|your breath</grammar>
    <grammar>kill [some] time</grammar>
    <grammar>get comfortable|comfy</grammar>
    <grammar>make myself|yourself comfortable|at-home</grammar>
    <grammar>hang|chill out</grammar>
    <grammar>kick back</grammar>
    <grammar>lie low</grammar>
    <grammar>stand by</grammar>
    <grammar>wait up</grammar>
    <grammar>cool off|down</grammar>
  </action>

  <action id="roam" everyday="true">
    <grammar>wander|roam|stroll|flee|escape|hurry|sneak|creep|tiptoe|jog|sprint|march|pace|continue|advance</grammar>
    <grammar>wander|roam|stroll|walk|run|move|pace|sneak|go around|about|off|somewhere|anywhere</grammar>
    <grammar>run|get|sneak|back away</grammar>
    <grammar>take|have|go-for a walk|stroll|run|wander</grammar>
    <grammar>get going|moving</grammar>
    <grammar>go home|exploring</grammar>
  </action>

  <action id="fly" everyday="true">
    <grammar>fly|levitate|teleport|hover|float|vanish|disappear|soar [away|up|off]</grammar>
    <grammar>fly|teleport|float {direction}</grammar>
  </action>
</library>
