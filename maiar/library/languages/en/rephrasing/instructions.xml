<?xml version="1.0" encoding="UTF-8"?>
<!-- Instructions as one person gives them to another: a task, a state to bring about, or steps in some order. -->
<library>
  <rephrase as="{words}">
    your|my|the|our [first|next|second|last|final|only] task|job|goal|objective|mission|step|aim|move [here|now|today] is|will-be to {words}
    [the] first|next|last thing [that] [i|you|we] [need-to|have-to|must|should|want-to|to] do is [to] {words}
    all|what i|you|we need-to|have-to|must|should|want-to do is [to] {words}
    step {count} [,] {words}
    make an|the|every effort|attempt to {words}
    it would be good|great|nice|best|helpful|fantastic if you|we [could|would] {words}
    when|once|after youre|you-are|im|i-am|thats|that-is|you-have|youve|ive done|finished|there [that|with-that] [,] {words}
  </rephrase>
  <rephrase as="{@wanted-states} {thing}">
    @assurances [that] {thing} is|are|stays|gets [left|wide|switched|turned|firmly|fully] {@wanted-states}
    leave|keep|get|have {thing} [wide|switched|turned] {@wanted-states}
  </rephrase>
  <rephrase as="switch on {switchable}">get|have {switchable} up-and-running|online|powered|powered-up|activated|to-work</rephrase>
  <rephrase as="put {thing} {@within} {thing2}">@assurances [that] {thing} is|are|goes|ends-up {@within} {thing2}</rephrase>

  <rephrase as="put {thing} {@within} {thing2}">{thing} [@obligations] go|goes|belongs|be-put|be-placed {@within} {thing2}</rephrase>
  <rephrase as="{verb} {thing} on {supporter}">{verb} {thing} [1] in-on|on-in|in-or-on|on-or-in {supporter} [1]</rephrase>
  <rephrase as="{verb} {thing} in {container}">{verb} {thing} [1] in-on|on-in|in-or-on|on-or-in {container} [1]</rephrase>
  <rephrase as="{past} {thing}">{thing} @obligations be {past}</rephrase>
  <rephrase as="{past} {thing} {words}">{thing} @obligations be {past} {words}</rephrase>

  <rephrase as="{verb} {words} and {words2}">{verb} {words} [,] followed-by {words2}</rephrase>
  <rephrase as="{ongoing} {words}" guess="true">{command} by {ongoing} {words}</rephrase>
  <!-- Nobody faces any way, so a turn on the spot changes nothing. -->
  <rephrase as="{command}" aside="true">turn [around] [to] [the|your|my] left|right and|,|then {command}</rephrase>

  <rephrase as="enter {enterable}" if="not is_planned('make')">make myself|yourself comfortable|comfy|at-home @like-on|@like-in {enterable}</rephrase>

  <!-- Going somewhere with a thing -->
  <rephrase as="take {thing} then go to {room}" if="noun not in actor">
    take|carry|bring|move|deliver|return|wheel {thing} [back|over|up|down|out] to|into {room}
  </rephrase>
  <rephrase as="go to {room}">take|carry|bring|move|deliver|return {held} [with-me|with-you] [back|over|up|down|out] to|into {room}</rephrase>
  <rephrase as="take {thing} then go {@compass}" if="noun not in actor">take|carry|bring {thing} [back] [to-the] {@compass}</rephrase>
  <rephrase as="go {@compass}">take|carry|bring {held} [with-me|with-you] [back] [to-the] {@compass}</rephrase>
  <rephrase as="{@go-verbs} {words}">{@go-verbs} {words} with|carrying|holding {held}</rephrase>

  <rephrase as="go to {absent} then {command} {absent}">@go-verbs [back] [to] {command} {absent}</rephrase>
  <rephrase as="go to {absent} then take {absent}" if="not is_a(noun, 'person')">@go-verbs|return [back] for {absent}</rephrase>

  <!-- A reason or an observation, and then what to do about it -->
  <rephrase as="{words}" aside="true">
    {remark} [,] so {words}
    its|it-is [@degrees|too|getting] {word} [in-here|here] [,] so|,|and {words}
    im|i-am|i-feel|im-feeling|im-getting [@degrees] @feelings [,] so|and {words}
  </rephrase>
  <rephrase as="{command} {thing}">
    as-for|about|regarding|theres|there-is|there-are|i-notice|i-found|i-spot {thing} [here] ,|so|and [@polite-before] {command} it|them|him|her
    [since|because|as] {thing} @copulas {words} [,] so|, [i-will|ill|lets|i|please] {command} it|them|him|her
  </rephrase>
  <rephrase as="{command} {thing} {words2}">
    as-for|about|regarding|theres|there-is|there-are|i-notice|i-found|i-spot {thing} [here] ,|so|and {command} it|them|him|her {words2}
    [since|because|as] {thing} @copulas {words} [,] so|, [i-will|ill|lets|i|please] {command} it|them|him|her {words2}
  </rephrase>
  <rephrase as="where is {thing}">theres|there-is|there-are {thing} [here]</rephrase>

  <rephrase as="{command2} then {command}">before i|you|we {command} , {command2}</rephrase>
  <rephrase as="{command} then {ongoing} {words}">before {ongoing} {words} , {command}</rephrase>
  <rephrase as="{past} {words} then {command}">
    once|after|when i|you|we have|had {past} {words} , [i] {command}
    once|after|when ive|youve|weve {past} {words} , [i] {command}
    having {past} {words} , [i] {command}
  </rephrase>
  <rephrase as="{command} then {words}">{command} [,] and [,] @sequels [,] {words}</rephrase>
  <rephrase as="switch {@switchings} it" follows="true" if="is_a(mentioned(), 'switchable')">[back] {@switchings} [again]</rephrase>
  <rephrase as="switch {@switchings} it" guess="true" if="is_a(mentioned(), 'switchable')">[back] {@switchings} [again]</rephrase>

  <!-- What is asked for from a closed container may not have been seen yet. -->
  <rephrase as="open {container} then take {words} from {container}" guess="true" last="true" if="is_a(noun, 'openable') and not noun.open">
    @fetchings [out] {words} [out] @like-from|@like-in {container}
  </rephrase>
  <rephrase as="open it then take {words}" guess="true" last="true" follows="true"
            if="is_a(mentioned(), 'container') and is_a(mentioned(), 'openable') and not mentioned().open">
    @fetchings out {words}
    @fetchings {words} out|from-inside|inside|from-it|out-of-it|from-there
  </rephrase>
</library>
