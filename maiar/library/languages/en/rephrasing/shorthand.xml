<?xml version="1.0" encoding="UTF-8"?>
<!-- Lines as they are typed in haste: words spelt by their sound, and articles or the verb left out. -->
<library>
  <rephrase as="{words} {@spellings} {words2}">{words} {@spellings} {words2}</rephrase>
  <rephrase as="{@spellings} {words}">{@spellings} {words}</rephrase>
  <rephrase as="{@spellings}">{@spellings}</rephrase>
  <rephrase as="{@question-words} {words} you">{@question-words} {words} u|ya</rephrase>
  <rephrase as="{words} {numeral}">{words} [number|no] {numeral}</rephrase>
  <rephrase as="{words} {numeral} {@links} {words2}">{words} [number|no] {numeral} {@links} {words2}</rephrase>
  <!-- A thing that has no number is the first of its sort. -->
  <rephrase as="{command} {thing}">{command} {thing} 1</rephrase>
  <rephrase as="{command} {thing} {@links} {words}">{command} {thing} 1 {@links} {words}</rephrase>

  <rephrase as="{verb}">{verb} something|stuff|things|someone|somebody</rephrase>
  <rephrase as="{command}">re {command}</rephrase>
  <rephrase as="{command} {thing} and {thing2}">{command} {thing} n|plus {thing2}</rephrase>
  <rephrase as="take a {verb}" guess="true">take|have {verb}</rephrase>

  <rephrase as="switch {@switchings} {switchable}" guess="true">{@switchings} {switchable}</rephrase>
  <rephrase as="switch {@switchings} {switchable}" guess="true" whole="true">{switchable} {@switchings}</rephrase>
  <rephrase as="close {openable}" guess="true">{openable} down|shut|closed</rephrase>
  <rephrase as="wear {wearable}" guess="true">{wearable} on</rephrase>
  <rephrase as="take off {wearable}" guess="true">{wearable} off</rephrase>
  <rephrase as="give {held} to {person}" guess="true">{held} to {person}</rephrase>
  <rephrase as="put {held} on {supporter}" guess="true">{held} on|onto {supporter}</rephrase>
  <rephrase as="use {held} on {thing}" guess="true">{held} on|in|with {thing}</rephrase>
  <rephrase as="go to {room}" guess="true" if="noun != actor.room">{room}</rephrase>
  <rephrase as="drop {held}" guess="true">{held} down</rephrase>
  <rephrase as="take {thing}" guess="true" if="not is_a(noun, 'fixed')">{thing} up</rephrase>
  <rephrase as="put {thing} in {container}" guess="true">{thing} into {container}</rephrase>
  <rephrase as="look in {container}" guess="true">
    inside {container}
    {container} contents|inside
  </rephrase>
  <rephrase as="ask {person} about {word}" guess="true" last="true">{person} [about] {word}</rephrase>
  <rephrase as="where is {thing}">where {thing} [at]</rephrase>
  <rephrase as="where is {absent}">where {absent} [at]</rephrase>
  <rephrase as="wait {count} times">wait|z {count}</rephrase>
  <rephrase as="look {@hiding-places} {thing}" guess="true">{@hiding-places} {thing}</rephrase>
</library>
