<?xml version="1.0" encoding="UTF-8"?>
<!-- How often, how many, and the same again with something else. -->
<library>
  <rephrase as="{command} {@twice} times then {words}">{command} {@twice} and|, {words}</rephrase>
  <rephrase as="{command} {count} {@times} then {words}">{command} {count} {@times} and|, {words}</rephrase>
  <rephrase as="{words}" times="count">
    {words} [for] {count} [more] @times
  </rephrase>
  <rephrase as="{words}" times="@twice">{words} {@twice}</rephrase>

  <rephrase as="{verb} {words} {@twice} times">{verb} {@twice} {words}</rephrase>
  <rephrase as="{verb} {@weak-prepositions} {words} {count} times">{verb} {count} times {@weak-prepositions} {words}</rephrase>
  <rephrase as="go {direction} {count} times">
    @go-verbs {count} rooms|room {direction}
    @go-verbs {direction} {count} rooms|room
  </rephrase>
  <rephrase as="again">do|try|repeat that|it|this|the-same [thing] [again]</rephrase>
  <rephrase as="{command} the other ones">{command} the rest|others|remainder [of-them]</rephrase>
  <rephrase as="{command} {count} {words}" aside="true">{command} at-least|at-most|no-more-than|up-to|about|around {count} {words}</rephrase>
  <rephrase as="{command} {thing} and {thing2}">{command} not only {thing} [,] but [also] {thing2}</rephrase>
  <rephrase as="{command} {@few} {words}">{command} {@few} [more] {words}</rephrase>
  <rephrase as="{command} another {words}">{command} one-more|1-more|an-extra|a-further|the-next {words}</rephrase>
  <rephrase as="{command} {count} {words}" aside="true">{command} {count} or {count2} {words}</rephrase>
  <rephrase as="{before} {count} other {after}">{count} more</rephrase>
  <rephrase as="{command} {count} other">{command} {count} more</rephrase>
  <rephrase as="{command} another">{command} one-more|1-more</rephrase>
  <rephrase as="{command} {count} {words}">{command} {count} more {words}</rephrase>
  <rephrase as="{command} them">{command} them all|both</rephrase>
  <rephrase as="{verb} them {@particles}">{verb} them all|both {@particles}</rephrase>
  <rephrase as="{command} them {@links} {words}">{command} them all|both {@links} {words}</rephrase>

  <rephrase as="{before} {thing} {after}">
    [do] [the] same|likewise|ditto|that|it [thing|again] [with|for|to|on] {thing}
    again with|for|on {thing}
  </rephrase>

  <!-- One verb for two commands -->
  <rephrase as="{@placings} {thing} {@links} {words} then {@placings} {thing2} {@spots} {words2}">
    {@placings} {thing} {@links} {words} [,] and|, {thing2} {@spots} {words2}
  </rephrase>
  <rephrase as="{@placings} {thing} and {thing3} {@spots} {thing2}">
    {@placings} {thing} {@spots} {thing2} [,] and {thing3} too|as-well
    {@placings} {thing} {@spots} {thing2} [,] along-with|together-with|as-well-as|and-also {thing3}
  </rephrase>
  <rephrase as="{verb} {thing} {@switchings} then {verb} it {@particles}">{verb} {thing} {@switchings} and [back] {@particles} [again]</rephrase>
  <rephrase as="{verb} {thing} {@switchings} then {verb} {thing2} {@particles}">{verb} {thing} {@switchings} [,] and|, {thing2} {@particles}</rephrase>
  <rephrase as="{verb} {@switchings} {thing} then {verb} {@particles} {thing2}">{verb} {@switchings} {thing} [,] and|, {@particles} {thing2}</rephrase>
  <rephrase as="{verb} {words} then {verb} {@spots} {thing}">{verb} {words} [,] and|, {@spots} {thing}</rephrase>
  <rephrase as="{command} {count} {words}" aside="true">{command} {count} {words} or {count2}</rephrase>
  <rephrase as="{command} a {words}" aside="true">{command} a {words} or two</rephrase>
</library>
